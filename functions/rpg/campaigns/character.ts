import * as z from 'zod';
import { type FieldError, invalidRequest } from '../../shared/http/problem.ts';
import { name, optionalText } from '../fields.ts';
import { ATTRIBUTES, type Entity, type Scene } from '../rules/world.ts';
import type { Body, Race } from './document.ts';
import { byName, nameKey } from './names.ts';
import { byId, type OpenCampaign } from './open.ts';
import { outfit } from './outfit.ts';

export const newCharacter = z.strictObject({
  name: name.meta({ examples: ['Isolde'] }),
  class: name.meta({ description: "One of the campaign's, in any letter case.", examples: ['Warden'] }),
  race: name.meta({ description: "One of the campaign's, in any letter case.", examples: ['Human'] }),
  alignment: optionalText.default('').meta({ examples: ['Lawful, when watched'] }),
  backstory: optionalText.default('').meta({ examples: ['She rowed the ferry until it sank.'] }),
});
type NewCharacter = z.output<typeof newCharacter>;

/** A class with all that a race adds to it. */
export function combine(body: Body, race: Race): Body {
  const attributes = { ...body.attributes };
  for (const attribute of ATTRIBUTES) attributes[attribute] += race.attributes[attribute];
  const [own, added] = [byName(body.pack), byName(race.pack)];
  const pack = distinct([...Object.keys(body.pack), ...Object.keys(race.pack)]).map(
    (item): [string, number] => [item, (own.find(item) ?? 0) + (added.find(item) ?? 0)],
  );
  return {
    ...body,
    attributes,
    money: body.money + race.money,
    pack: Object.fromEntries(pack),
    skills: distinct([...body.skills, ...race.skills]),
  };
}

function distinct(names: readonly string[]): string[] {
  return [...new Map(names.map((typed) => [nameKey(typed), typed])).values()];
}

function choose<Choice>(section: Record<string, Choice>, typed: string): [string, Choice] | undefined {
  return Object.entries(section).find(([key]) => nameKey(key) === nameKey(typed));
}

function wrongChoice(path: string, section: object): FieldError {
  return { path, message: `must be one of: ${Object.keys(section).join(', ')}` };
}

/** A new character with the id -1, not yet on the map. A wrong class or race is an `invalid_request`. */
export function characterOf(
  open: OpenCampaign,
  discordId: string,
  choice: NewCharacter,
): { entity: Entity } & Pick<Scene, 'items' | 'skills'> {
  const { classes, races } = open.document;
  const [chosenClass, chosenRace] = [choose(classes, choice.class), choose(races, choice.race)];
  if (!chosenClass || !chosenRace) {
    throw invalidRequest([
      ...(chosenClass ? [] : [wrongChoice('class', classes)]),
      ...(chosenRace ? [] : [wrongChoice('race', races)]),
    ]);
  }
  const [[className, body], [raceName, race]] = [chosenClass, chosenRace];
  const { alignment, backstory } = choice;
  const player = {
    discordId,
    present: true,
    class: className,
    race: raceName,
    alignment,
    backstory,
    explored: '',
  };
  const outfitted = outfit(open, combine(body, race), { role: 'player', level: 1, player });
  const { pack, equipment } = outfitted.creature;
  const held = new Set([...pack.map(({ itemId }) => itemId), ...Object.values(equipment)]);
  const known = new Set(outfitted.skills.map(({ skillId }) => skillId));
  return {
    entity: { id: -1, name: choice.name, x: 0, y: 0, unlocks: { events: [], dialogs: [] }, ...outfitted },
    items: new Map([...byId(open.items)].filter(([id]) => held.has(id))),
    skills: new Map([...byId(open.skills)].filter(([id]) => known.has(id))),
  };
}
