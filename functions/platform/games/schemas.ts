import * as z from 'zod';
import { name, playerIdParameter, time, webUrl } from '../../shared/http/fields.ts';
import { idPageFields } from '../../shared/http/paging.ts';

export const gameReference = z
  .string()
  .trim()
  .regex(/^[A-Za-z0-9]{10}$/, 'must be exactly 10 letters (A to Z) or digits')
  .meta({ description: "A game's reference. Letter case is ignored.", examples: ['STARDRIFT1'] });

/** In upper case, so that two spellings of a path share an idempotency key. */
export const gamePath = z.object({ reference: gameReference.toUpperCase() });

const details = {
  name: name(100).meta({ examples: ['Star Drift'] }),
  url: webUrl.meta({ examples: ['https://example.com/star-drift'] }),
  requiresPurchase: z
    .boolean()
    .meta({ description: 'Playing needs an unrefunded purchase.', examples: [false] }),
  clientScores: z
    .boolean()
    .meta({ description: 'Players may run their own single matches.', examples: [false] }),
  rated: z.boolean().meta({ description: 'Multiplayer matches count towards ratings.', examples: [false] }),
  clientMatches: z.boolean().meta({
    description:
      'Players run multiplayer matches with no game server: they take turns and agree on the result.',
    examples: [false],
  }),
  turnSeconds: z
    .int()
    .min(10)
    .max(365 * 24 * 3600)
    .nullable()
    .meta({
      description: 'A player who takes longer over a turn loses. Null for no limit.',
      examples: [null],
    }),
  abandonAfterHours: z
    .number()
    .positive()
    .max(87_600)
    .nullable()
    .meta({
      description:
        "How long an unfinished match may lie idle before it is voided. Null for the deployment's setting.",
      examples: [null],
    }),
};

export const newGame = z.strictObject({ reference: gameReference, ...details }).partial({
  requiresPurchase: true,
  clientScores: true,
  rated: true,
  clientMatches: true,
  turnSeconds: true,
  abandonAfterHours: true,
});
export type NewGame = z.output<typeof newGame>;

export const gameChanges = z.strictObject(details).partial();
export type GameChanges = z.output<typeof gameChanges>;

export const game = z.object({ reference: gameReference, ...details, createdAt: time }).meta({ id: 'Game' });
export type Game = z.output<typeof game>;

export const gameQuery = z.strictObject({
  search: z.string().max(254).optional().meta({ description: 'Any part of a name or a reference.' }),
  playerId: playerIdParameter.optional().meta({
    description:
      'For that player and keys: only games in which they have results, saves, balances, badges or a purchase.',
  }),
  ...idPageFields,
});
export type GameQuery = z.output<typeof gameQuery>;
