import * as z from 'zod';
import { id } from '../../shared/http/fields.ts';
import { coordinate, dice } from '../fields.ts';
import { LIMITS } from '../limits.ts';
import { SLOTS } from './world.ts';

const targetId = id.meta({ description: 'An entity that the character sees.' });
const targetOrSelf = id.optional().meta({ description: 'The character itself if left out.' });
const slot = z.enum(SLOTS);
const amount = z.int().min(1).max(LIMITS.amount).optional().meta({ description: '1 if left out.' });

/** The first release's, which a view lists in `actions`. */
export const firstAction = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('move'), x: coordinate, y: coordinate }),
  z.strictObject({ type: z.literal('attack'), targetId }),
  z.strictObject({ type: z.literal('use_skill'), skillId: id, targetId: targetOrSelf }),
  z.strictObject({ type: z.literal('use_item'), itemId: id, targetId: targetOrSelf }),
  z.strictObject({
    type: z.literal('equip'),
    itemId: id,
    slot: slot.optional().meta({ description: 'One that fits if left out.' }),
  }),
  z.strictObject({ type: z.literal('unequip'), slot }),
  z.strictObject({ type: z.literal('loot'), targetId }),
  z.strictObject({ type: z.literal('talk'), targetId }),
  z.strictObject({ type: z.literal('buy'), targetId, itemId: id, amount }),
  z.strictObject({ type: z.literal('sell'), targetId, itemId: id, amount }),
  z.strictObject({ type: z.literal('end_turn') }),
]);

/** A view lists these in `moreActions`, so that a bot written for the first release is never handed one. */
export const laterAction = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('open'), targetId }),
  z.strictObject({ type: z.literal('close'), targetId }),
  z.strictObject({ type: z.literal('give'), targetId, itemId: id, amount }),
  z.strictObject({ type: z.literal('disarm'), trapId: id }),
  z.strictObject({
    type: z.literal('choose'),
    dialogId: id,
    choice: z.int().min(1).max(LIMITS.choices).meta({ description: 'Counted from 1.' }),
  }),
]);

const exactAction = z.discriminatedUnion('type', [
  ...firstAction.options,
  ...laterAction.options,
  z
    .strictObject({ type: z.literal('roll'), dice })
    .meta({ description: 'At any time, and by the game master too.' }),
]);

const WORDS: Readonly<Record<string, readonly string[]>> = {
  type: exactAction.options.map(({ shape }) => shape.type.value),
  slot: SLOTS,
};

function letters(word: string): string {
  return word.toLowerCase().replace(/[\s_-]/g, '');
}

/** A bot passes on what its user typed, so "End turn" and "left_hand" are understood. */
function respell(body: unknown): unknown {
  if (typeof body !== 'object' || body === null || Array.isArray(body)) return body;
  const fields = Object.entries(body).map(([key, value]: [string, unknown]) => {
    if (typeof value !== 'string' || !Object.hasOwn(WORDS, key)) return [key, value];
    return [key, WORDS[key]?.find((word) => letters(word) === letters(value)) ?? value];
  });
  return Object.fromEntries(fields);
}

export const action = z.preprocess(respell, exactAction).meta({ id: 'RpgAction' });

export type Action = z.output<typeof exactAction>;
export type ActionOf<Type extends Action['type']> = Extract<Action, { type: Type }>;
export type FirstAction = z.output<typeof firstAction>;
export type LaterAction = z.output<typeof laterAction>;
