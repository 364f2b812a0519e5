import * as z from 'zod';
import { fold } from '../shared/fold.ts';
import { name as nameOfLength } from '../shared/http/fields.ts';
import { dice, text, tolerantEnum } from './fields.ts';
import { LIMITS } from './limits.ts';
import { CHECK_ATTRIBUTES, RULES, type Rules } from './rules/world.ts';

// What a campaign and the game master's routes have in common. One names items, and the other gives their ids.

/** As long as the label of a Discord button. */
const LABEL_LENGTH = 80;

const flag = nameOfLength(LIMITS.flagLength)
  .overwrite(fold)
  .max(LIMITS.flagLength)
  .meta({ examples: ['gate open'] });
const flags = z.array(flag).max(LIMITS.flagsPerList).optional();
export const sets = flags.describe('The flags that it sets.');
export const condition = {
  when: flags.describe('Only while all of these flags are set.'),
  unless: flags.describe('Only while none of these flags is set.'),
};

const difficulty = z.int().min(1).max(200);

const check = z
  .strictObject({ attribute: tolerantEnum(CHECK_ATTRIBUTES), difficulty })
  .describe('Passed if a d20 plus the attribute comes to the difficulty.');

export const trap = z.strictObject({
  damage: dice,
  difficulty: difficulty.describe(
    'Noticed if 10 plus perception comes to this, and disarmed by a check of dexterity.',
  ),
});

export const lockFields = {
  flag: flag.optional().describe('Once this is set, it is no longer locked.'),
  check: check.optional().describe('Each character may try this once.'),
};

export function choicesWith<Goods extends z.ZodType>(goods: Goods) {
  const result = z.strictObject({
    content: text,
    damage: dice.optional(),
    healing: dice.optional(),
    gives: goods.optional(),
    sets,
    becomes: tolerantEnum(['enemy', 'merchant', 'npc'])
      .optional()
      .describe("The speaker's role from now on."),
    wins: z.boolean().optional(),
  });
  const choice = z.strictObject({
    label: nameOfLength(LABEL_LENGTH),
    ...condition,
    price: goods.optional().describe('Only a character who can pay this has the choice.'),
    check: check.optional(),
    success: result.describe('What follows, unless a check is failed.'),
    failure: result.optional(),
  });
  return z
    .array(choice)
    .max(LIMITS.choices)
    .optional()
    .describe('The answers, of which the party gives one.');
}

const ruleSwitches = z.strictObject({
  freeWalking: z.boolean().describe('With no enemy about, anybody may act, and nothing costs action points.'),
  passFriends: z.boolean().describe('Characters walk through one another, and swap places.'),
  autoEndTurn: z.boolean().describe('A turn with nothing left to do ends by itself.'),
  lateJoining: z.boolean().describe('A user may join after the start.'),
  revival: z.boolean().describe('The fallen get up once a fight is over.'),
  sharedKnowledge: z.boolean().describe('The whole party learns what one character witnesses and explores.'),
  scaleEnemies: z.boolean().describe('Enemies grow with the party.'),
} satisfies Record<keyof Rules, z.ZodType>);

export const rules = z.union([tolerantEnum(['all']), ruleSwitches.partial()]).meta({ examples: ['all'] });

export function switchesOf(chosen: z.output<typeof rules> | undefined): Rules {
  return chosen === 'all' ? Object.fromEntries(RULES.map((rule) => [rule, true])) : (chosen ?? {});
}
