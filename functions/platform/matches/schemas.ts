import * as z from 'zod';
import { dateOrTime, refuseReversedRange } from '../../shared/http/dates.ts';
import {
  id,
  idParameter,
  key,
  name,
  ownPlayerIdField,
  playerIdParameter,
  time,
} from '../../shared/http/fields.ts';
import { idPageFields } from '../../shared/http/paging.ts';
import { gamePath, gameReference } from '../games/schemas.ts';
import { pastTime } from '../past-time.ts';
import { shownDisplayName } from '../players/display-name.ts';
import { shownUsername } from '../players/schemas.ts';
import { regionName } from '../regions/schemas.ts';

const MAX_PLAYERS = 100;

export const multiplayerSize = z.int().min(2).max(MAX_PLAYERS);

const matchState = z.enum(['to_be_started', 'waiting_for_players', 'in_progress', 'finished']);
const runningState = matchState.extract(['in_progress', 'finished']);
const difficulty = z
  .int()
  .min(1)
  .max(5)
  .meta({ examples: [3] });

export const score = z.int32().meta({ examples: [1200] });

const mode = key.meta({ description: 'What the game calls this way to play.', examples: ['duel'] });
const team = z
  .int()
  .min(1)
  .max(MAX_PLAYERS)
  .describe('A team is rated as one side, by the mean of the scores that its players have.');

export function playerList<Entry extends z.ZodType<{ playerId: number }>>(entry: Entry): z.ZodArray<Entry> {
  return z
    .array(entry)
    .max(MAX_PLAYERS)
    .refine(
      (list) => new Set(list.map(({ playerId }) => playerId)).size === list.length,
      'lists a player twice',
    );
}

const scoredPlayer = z.strictObject({ playerId: ownPlayerIdField, score: score.nullish() });
const scores = playerList(scoredPlayer);
const seats = playerList(scoredPlayer.extend({ team: team.nullish() }));

const times = { startedAt: pastTime.optional(), endedAt: pastTime.optional() };

export const newMatch = z
  .discriminatedUnion(
    'kind',
    [
      z.strictObject({
        kind: z.literal('single'),
        difficulty,
        mode: mode.nullish(),
        players: scores.length(1),
        state: runningState.default('in_progress'),
        ...times,
      }),
      z.strictObject({
        // Only `optional` lets the union choose this member for a body without a kind.
        kind: z.literal('multiplayer').optional().default('multiplayer'),
        region: regionName
          .optional()
          .meta({ description: 'A key must give it. For a player it is their own unless given.' }),
        maxPlayers: multiplayerSize.default(MAX_PLAYERS),
        mode: mode.nullish(),
        players: seats.default([]),
        state: matchState.default('to_be_started'),
        ...times,
      }),
    ],
    { error: ({ code }) => (code === 'invalid_union' ? 'must be "single" or "multiplayer"' : undefined) },
  )
  .superRefine(({ state, players, startedAt, endedAt }, context) => {
    const refuse = (field: string, message: string): void =>
      context.addIssue({ code: 'custom', path: [field], message });
    if (endedAt && state !== 'finished') refuse('endedAt', 'needs the state "finished"');
    if (endedAt && startedAt && endedAt < startedAt) refuse('endedAt', 'is before startedAt');
    if (state === 'in_progress' || state === 'finished') return;
    if (startedAt) refuse('startedAt', 'needs the state "in_progress" or "finished"');
    if (players.some((player) => typeof player.score === 'number')) {
      refuse('players', 'can have scores only in the state "in_progress" or "finished"');
    }
  })
  .meta({
    examples: [
      { kind: 'single', difficulty: 3, state: 'finished', players: [{ playerId: 1, score: 1200 }] },
      { kind: 'multiplayer', region: 'Europe', maxPlayers: 4, state: 'waiting_for_players' },
    ],
  });
export type NewMatch = z.output<typeof newMatch>;

export const stateChange = z.strictObject({ state: matchState, players: seats.default([]) });
export type StateChange = z.output<typeof stateChange>;

export const claim = z.strictObject({
  connection: name(1024).meta({
    description: 'Where the players should connect, in any form. It must differ between game servers.',
    examples: ['wss://eu1.example.com/rooms/42'],
  }),
});

export const matchPath = gamePath.extend({ number: idParameter });
export type MatchPath = z.output<typeof matchPath>;

export const seatPath = matchPath.extend({ playerId: playerIdParameter });
export type SeatPath = z.output<typeof seatPath>;

const matchFilters = z.strictObject({
  state: matchState.optional().meta({ description: 'Leaves out voided matches too.' }),
  region: regionName.optional(),
  claimable: z
    .stringbool()
    .optional()
    .meta({ description: 'Whether it could be claimed now: not claimed, started or voided.' }),
  disputed: z
    .stringbool()
    .optional()
    .meta({ description: 'Whether it is disputed, and still waits for a key.' }),
  from: dateOrTime.optional().meta({
    description:
      'A UTC date such as `2026-03-14`, or a time. It is compared with `endedAt`, or else `startedAt`, or else `createdAt`.',
  }),
  to: dateOrTime.optional().meta({ description: 'As `from`. Both ends are included.' }),
  ...idPageFields,
});

export const matchQuery = matchFilters.superRefine(refuseReversedRange);
export type MatchQuery = z.output<typeof matchQuery>;

export const playerMatchQuery = matchFilters
  .extend({ game: gamePath.shape.reference.optional().meta({ description: "A game's reference." }) })
  .superRefine(refuseReversedRange);
export type PlayerMatchQuery = z.output<typeof playerMatchQuery>;

export const nextTurn = z
  .object({ number: id, playerId: id, deadline: z.iso.datetime().nullable() })
  .meta({ id: 'NextTurn' });

export const match = z
  .object({
    game: gameReference,
    number: id,
    kind: z.enum(['single', 'multiplayer']),
    region: regionName,
    state: matchState,
    difficulty: difficulty.nullable(),
    maxPlayers: z.int().meta({ examples: [4] }),
    players: z.array(
      z.object({
        playerId: id,
        username: shownUsername,
        displayName: shownDisplayName,
        score: score.nullable(),
        team: team.nullable().meta({ examples: [null] }),
        forfeited: z
          .boolean()
          .meta({ description: 'Their side resigned or missed a deadline.', examples: [false] }),
        reported: z.boolean().meta({ description: 'They have reported a result.', examples: [false] }),
      }),
    ),
    createdAt: time,
    startedAt: time.nullable(),
    endedAt: time.nullable(),
    voidedAt: time.nullable().meta({ examples: [null] }),
    claimedAt: time.nullable().meta({ examples: [null] }),
    connection: z
      .string()
      .nullable()
      .meta({
        description: "From the claim. Null for everyone but the match's players and keys.",
        examples: [null],
      }),
    mode: mode.nullable(),
    private: z
      .boolean()
      .meta({ description: 'A player made it. It counts only in the daily figures.', examples: [false] }),
    turn: nextTurn.nullable().meta({ description: 'The turn to be taken next.', examples: [null] }),
    disputedAt: time.nullable().meta({ examples: [null] }),
    endedBy: z
      .enum(['agreement', 'resignation', 'deadline', 'key'])
      .nullable()
      .meta({ description: 'How a match with turns finished.', examples: [null] }),
  })
  .meta({ id: 'Match' });
export type Match = z.output<typeof match>;
