import * as z from 'zod';
import { itemDefinition, skillDefinition } from '../catalogue/schemas.ts';
import {
  amount,
  attributes,
  bonusFields,
  coordinate,
  level,
  name,
  optionalText,
  range,
  shortText,
  sprite,
  text,
  tolerantEnum,
} from '../fields.ts';
import { LIMITS } from '../limits.ts';
import { ATTACK_ATTRIBUTES, EVENT_STATUSES, OBJECT_KINDS } from '../rules/world.ts';
import { choicesWith, condition, lockFields, rules, sets, trap } from '../story-fields.ts';
import { keyed, named } from './names.ts';

/** Of classes, and of races: as many as a Discord menu holds. */
const MAX_CHOICES = 25;
const MAX_SYMBOLS = 1000;

const at = z
  .array(z.strictObject({ x: coordinate, y: coordinate }))
  .max(LIMITS.entities)
  .default([])
  .describe('Cells to place it on, besides those that the legend gives. The top left is 0, 0.');

const unlocked = z.array(name).max(LIMITS.unlocks).default([]);
const unlocks = z.strictObject({ events: unlocked, dialogs: unlocked }).prefault({});
export type NamedUnlocks = z.output<typeof unlocks>;

const status = tolerantEnum(EVENT_STATUSES)
  .optional()
  .describe('Unless given: `not_available` if anything unlocks it, and otherwise `available`.');

const belongings = {
  money: amount.default(0),
  pack: named(amount.min(1), LIMITS.items).default({}).describe('Amounts, by item name.'),
  skills: z.array(name).max(LIMITS.skillsPerEntity).default([]),
};

function goods(maxStacks: number) {
  return z.strictObject({
    money: amount.optional(),
    pack: named(amount.min(1), maxStacks).optional().describe('Amounts, by item name.'),
  });
}
export type NamedGoods = z.output<ReturnType<typeof goods>>;

const worn = name.nullish();
const body = z.strictObject({
  sprite: sprite.nullable().default(null),
  attributes: attributes.prefault({}),
  attackAttribute: tolerantEnum(ATTACK_ATTRIBUTES).default('strength'),
  equipment: z
    .strictObject({
      helmet: worn,
      chest: worn,
      legArmor: worn,
      boots: worn,
      leftHand: worn,
      rightHand: worn,
      accessory: worn,
    })
    .default({})
    .describe('Item names, by slot. These come on top of the pack.'),
  ...belongings,
});
/** What a class and a creature have in common. */
export type Body = z.output<typeof body>;

const description = optionalText.default('');
const characterClass = z.strictObject({ description, ...body.shape });

const race = z.strictObject({
  description,
  attributes: z.strictObject(bonusFields).prefault({}).describe("Added to the class's."),
  ...belongings,
});
export type Race = z.output<typeof race>;

const creature = z.strictObject({
  role: tolerantEnum(['enemy', 'merchant', 'npc'])
    .default('enemy')
    .describe('Only an enemy takes turns. A merchant sells its pack.'),
  level: level.default(1),
  ...body.shape,
  unlocks: unlocks.describe('What its death makes available.'),
  at,
  description: shortText.optional(),
  sets: sets.describe('The flags that its death sets.'),
});

const object = z.strictObject({
  sprite: sprite.nullable().default(null),
  solid: z.boolean().default(true).describe('It blocks the way. No two solid things may share a cell.'),
  at,
  description: shortText.optional(),
  kind: tolerantEnum(OBJECT_KINDS).optional().describe('A shut door blocks the way and the view.'),
  lock: z
    .strictObject({ key: name.optional().describe('An item, which is not used up.'), ...lockFields })
    .optional()
    .describe('Any one of these opens it.'),
  contents: goods(LIMITS.stacksPerChest).optional().describe('Of a chest. Whoever opens it takes them.'),
  sets: sets.describe('The flags that opening it sets.'),
});

const event = z.strictObject({
  content: text,
  range: range.default(1).describe('How near a character must come, walls or not.'),
  status,
  unlocks,
  wins: z.boolean().default(false).describe('It ends the game in victory.'),
  at,
  ...condition,
  sets,
  trap: trap.optional(),
});

const dialog = z.strictObject({
  speaker: name.describe('A creature or object that is placed exactly once.'),
  content: text,
  status,
  unlocks,
  ...condition,
  sets,
  choices: choicesWith(goods(LIMITS.stacksPerChoice)),
});

export type NamedChoice = NonNullable<z.output<typeof dialog>['choices']>[number];

const meaning = z.strictObject({
  terrain: tolerantEnum(['floor', 'wall'])
    .default('floor')
    .describe('Make a space `wall` to leave the outside of the map blank.'),
  start: z.boolean().default(false),
  creature: name.optional(),
  object: name.optional(),
  event: name.optional(),
});
export type Meaning = z.output<typeof meaning>;

const symbol = z
  .string()
  .normalize('NFC')
  .refine((typed) => [...typed].length === 1, 'must be one character (one Unicode code point)')
  .meta({ minLength: 1, maxLength: 1 });

const row = z
  .string()
  .normalize('NFC')
  .min(1)
  .refine((typed) => [...typed].length <= LIMITS.mapSide, `is wider than ${LIMITS.mapSide} characters`)
  .meta({ maxLength: LIMITS.mapSide });

const map = z.strictObject({
  rows: z
    .array(row)
    .min(1)
    .max(LIMITS.mapSide)
    .describe('`#` is wall, `.` floor and `@` the one start. Rows are equally long, in Unicode code points.'),
  legend: keyed(symbol, meaning, MAX_SYMBOLS, (typed) => typed.normalize('NFC'))
    .default({})
    .describe('What the other characters stand for.'),
});

function choices<Choice extends z.ZodType>(choice: Choice) {
  return named(choice, MAX_CHOICES)
    .nonoptional('is required')
    .refine((section) => Object.keys(section).length > 0, 'must have at least one entry')
    .meta({ minProperties: 1 });
}

/**
 * The shape of a campaign. What one part asks of another is in `checks/`. Fields newer than the first
 * release have no defaults, so that a document reads back as it was stored.
 */
export const campaignDocument = z.strictObject({
  name,
  description,
  opening: text.optional().describe('Told to the party as play begins.'),
  rules: rules.optional().describe('The optional rules to play by. A game can overrule each.'),
  classes: choices(characterClass),
  races: choices(race),
  items: named(itemDefinition, LIMITS.items).default({}),
  skills: named(skillDefinition, LIMITS.skills).default({}),
  creatures: named(creature, LIMITS.entities).default({}),
  objects: named(object, LIMITS.entities).default({}),
  map,
  events: named(event, LIMITS.events)
    .default({})
    .describe('Each must be on the map. One that is placed on several cells fires once at each.'),
  dialogs: named(dialog, LIMITS.dialogs)
    .default({})
    .describe(
      "A speaker's are played in the order written, except that names which are whole numbers come first.",
    ),
});
export type CampaignDocument = z.output<typeof campaignDocument>;
