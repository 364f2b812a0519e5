import type { Schemas } from '../../../client/index.ts';
import { type Cell, distance, type View } from './sight.ts';

const ENDINGS = { victory: 'Victory', defeat: 'Defeat', stopped: 'The game was stopped' };
const GROUND: Readonly<Record<string, string>> = {
  '#': 'wall',
  '.': 'floor',
  '%': 'wall',
  ',': 'floor, out of sight',
};
const BONUSES = [
  'hp',
  'strength',
  'dexterity',
  'intelligence',
  'charisma',
  'perception',
  'initiative',
  'actionPoints',
] as const;

export function headline({ state, ending, round, turn, exploring }: View): string {
  if (ending) return ENDINGS[ending];
  if (state === 'inactive') return 'Paused, because the host has left';
  if (state !== 'active') return 'Waiting for everybody to make a character';
  if (!turn) return `Round ${round}: waiting for a player to come back`;
  return exploring ? 'No enemy about: anybody may act' : `Round ${round}: ${turn.name} to act`;
}

/** `rightHand` as `Right hand`. */
export function inWords(field: string): string {
  return (
    field.charAt(0).toUpperCase() + field.slice(1).replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`)
  );
}

export function listed(...parts: readonly (string | number | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(', ');
}

export function conditionOf({ creature, state }: Schemas['RpgSeenEntity']): string {
  if (!creature) return state ?? '';
  return creature.hp > 0
    ? `${creature.hp}/${creature.maxHp} hp`
    : listed('dead', creature.lootable && 'has loot');
}

export function describeCell({ terrain, entities, traps }: View, cell: Cell): string {
  const things = entities
    .filter((entity) => distance(entity, cell) === 0)
    .map((entity) => listed(entity.label, conditionOf(entity)));
  if (traps.some((trap) => distance(trap, cell) === 0)) things.push('a trap');
  return `(${cell.x}, ${cell.y}): ${things.join('; ') || (GROUND[terrain[cell.y]?.[cell.x] ?? ''] ?? 'unknown')}`;
}

export function describeItem(item: Schemas['RpgSeenItem']): string {
  return listed(
    (item.damageDice || item.damage) && `${item.damageDice ?? `d${item.damage}`} damage`,
    item.armor && `${item.armor} armour`,
    item.effect && `${item.effect} ${item.powerDice ?? item.power}`,
    item.range > 1 && `range ${item.range}`,
    ...BONUSES.map(
      (bonus) => item[bonus] && `${item[bonus] > 0 ? '+' : ''}${item[bonus]} ${inWords(bonus).toLowerCase()}`,
    ),
  );
}
