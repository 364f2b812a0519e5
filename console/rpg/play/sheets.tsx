import { Paper, Spoiler, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Schemas } from '../../../client/index.ts';
import { Facts, Section } from '../../ui/page.tsx';
import type { View } from './sight.ts';
import { conditionOf, describeItem, inWords, listed } from './words.ts';

type Line = readonly [name: string, detail: string];

function Lines({ title, lines }: { readonly title: string; readonly lines: readonly Line[] }): ReactNode {
  if (lines.length === 0) return null;
  return (
    <Section title={title}>
      <Spoiler maxHeight={520} showLabel={`Show all ${lines.length}`} hideLabel="Show fewer" fz="sm">
        <Paper component="ul" withBorder className="rpg-list">
          {lines.map(([name, detail]) => (
            <Text component="li" key={`${name} ${detail}`}>
              <bdi>{name}</bdi>{' '}
              <Text span c="dimmed" size="xs">
                {detail}
              </Text>
            </Text>
          ))}
        </Paper>
      </Spoiler>
    </Section>
  );
}

/** The legend of the map, and what merchants within reach sell. */
export function Surroundings({
  view: { entities, shops, character, flags = [] },
}: {
  readonly view: View;
}): ReactNode {
  const lineOf = (entity: View['entities'][number]): Line => [
    `${entity.letter} · ${entity.name}`,
    listed(entity.creature?.role, conditionOf(entity), `at (${entity.x}, ${entity.y})`),
  ];
  const isPlayer = ({ creature }: View['entities'][number]): number => Number(creature?.role === 'player');
  const creatures = entities.filter(({ creature }) => creature).sort((a, b) => isPlayer(b) - isPlayer(a));
  return (
    <>
      {shops.map(({ merchantId, sells }) => (
        <Lines
          key={merchantId}
          title={`${entities.find(({ id }) => id === merchantId)?.label} sells`}
          lines={sells.map(({ item, amount, price }) => [
            `${item.name} × ${amount}`,
            listed(`${price} each`, describeItem(item)),
          ])}
        />
      ))}
      <Lines title={character ? 'Creatures in sight' : 'Creatures'} lines={creatures.map(lineOf)} />
      <Lines title="Doors and chests" lines={entities.filter(({ kind }) => kind).map(lineOf)} />
      <Lines title="Flags that are set" lines={flags.map((flag) => [flag, ''])} />
    </>
  );
}

export function Sheet({ character }: { readonly character: Schemas['RpgSheet'] }): ReactNode {
  const { name, race, level, experience, nextLevelAt, armor, pack, equipment, skills } = character;
  const { hp: _hp, actionPoints: _actionPoints, ...attributes } = character.attributes;
  return (
    <Stack gap="lg">
      <Section title={name} description={`Level ${level} ${race} ${character.class}`}>
        <Paper withBorder p="sm" className="rpg-attributes">
          <Facts
            facts={{
              ...Object.fromEntries(
                Object.entries(attributes).map(([field, value]) => [inWords(field), value]),
              ),
              Armour: armor,
              Experience: nextLevelAt ? `${experience} of ${nextLevelAt}` : experience,
            }}
          />
        </Paper>
      </Section>
      <Lines
        title="Equipment"
        lines={Object.entries(equipment).flatMap(([slot, item]): Line[] =>
          item ? [[item.name, listed(inWords(slot).toLowerCase(), describeItem(item))]] : [],
        )}
      />
      <Lines
        title="Pack"
        lines={pack.map(({ item, amount }) => [`${item.name} × ${amount}`, describeItem(item)])}
      />
      <Lines
        title="Skills"
        lines={skills.map((skill) => [
          skill.name,
          listed(
            `${skill.effect} ${skill.powerDice ?? skill.power}`,
            skill.range > 1 && `range ${skill.range}`,
            `${skill.cost} AP`,
            !skill.ready && `ready in round ${skill.readyInRound}`,
          ),
        ])}
      />
    </Stack>
  );
}
