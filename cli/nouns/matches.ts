import { answerOf, idempotent, type Schemas } from '../../client/client.ts';
import {
  describePlayer,
  findPlayer,
  findPlayerId,
  GAME_OR_PLAYER,
  type GameOrPlayer,
  gameOrPlayer,
} from './lookups.ts';
import { type MatchOptions, readEntries, readNewMatch, readState, STATES } from './match-input.ts';
import type { Noun } from './noun.ts';
import { type Columns, nameOf, time } from './table.ts';
import { DATE_RANGE, type DateRange, gamePath, integer, optional, positive } from './values.ts';
import type { VerbContext } from './verb-context.ts';

type Match = Schemas['Match'];

type ListOptions = GameOrPlayer & DateRange & { state?: string; region?: string; disputed?: boolean };

export const MATCH = '/v1/games/{reference}/matches/{number}';

function stateOf({ state, voidedAt, disputedAt }: Match): string {
  if (voidedAt) return 'void';
  return disputedAt && state !== 'finished' ? 'disputed' : state;
}

const COLUMNS: Columns<Match> = {
  Game: (match) => match.game,
  Number: (match) => match.number,
  Kind: (match) => match.kind,
  Region: (match) => match.region,
  State: (match) => stateOf(match),
  Started: (match) => time(match.startedAt),
  Players: ({ players }) =>
    players.map((player) => nameOf(player) + (player.score === null ? '' : `=${player.score}`)).join(', '),
};
export const MATCH_DETAILS: Columns<Match> = {
  ...COLUMNS,
  'Max players': (match) => match.maxPlayers,
  Difficulty: (match) => match.difficulty,
  Mode: (match) => match.mode,
  Teams: ({ players }) =>
    players.some(({ team }) => team) ? players.map(({ team }) => team ?? '-').join(', ') : null,
  Private: (match) => match.private,
  Turn: ({ turn }) => turn && `${turn.number}, for #${turn.playerId}`,
  Deadline: ({ turn }) => time(turn?.deadline ?? null),
  Ended: (match) => time(match.endedAt),
  'Ended by': (match) => match.endedBy,
};

export function matchPath(game: string, number: string): { reference: string; number: number } {
  return { ...gamePath(game), number: positive(number, "The match's number") };
}

export const matches: Noun = {
  name: 'matches',
  summary: 'record, run and void matches',
  verbs: [
    {
      usage: 'create <game> [entries...]',
      summary: 'open a match, or record a finished one',
      example: 'MOONRACE01 Ada=120 Bo=95 --region Europe --state finished',
      options: {
        '--difficulty <1-5>': 'make it a single match',
        '--region <name>': 'make it a multiplayer match',
        '--max-players <count>': 'of a multiplayer match (default: 100)',
        '--teams <numbers>': "each entry's team, as in 1,2,1,2",
        '--mode <key>': 'what the game calls this way to play',
        '--state <state>': STATES.join(', '),
        '--started-at <time>': 'as in 2026-03-14T18:30:00Z',
        '--ended-at <time>': 'of a finished match',
      },
      async run({ api, options, show }: VerbContext<MatchOptions>, game, ...entries) {
        const params = { path: gamePath(game), header: idempotent() };
        const body = readNewMatch(options, await readEntries(api, entries));
        show(MATCH_DETAILS, await answerOf(api.POST('/v1/games/{reference}/matches', { params, body })));
      },
    },
    {
      usage: 'list',
      summary: "list a game's or a player's matches, newest first",
      example: '--game MOONRACE01 --state finished',
      kind: 'list',
      options: {
        ...GAME_OR_PLAYER,
        '--state <state>': STATES.join(', '),
        '--region <name>': 'only in this region',
        '--disputed': 'only those that wait for a key. Settle one with advance',
        ...DATE_RANGE,
      },
      async run({ api, options, list }: VerbContext<ListOptions>) {
        const filter = {
          state: optional(readState, options.state),
          region: options.region,
          disputed: options.disputed ? 'true' : undefined,
          from: options.from,
          to: options.to,
        };
        const game = optional(gamePath, options.game)?.reference;
        const path = await gameOrPlayer(api, options);
        await list(
          COLUMNS,
          'id' in path
            ? (page) =>
                api.GET('/v1/players/{id}/matches', { params: { path, query: { ...page, ...filter, game } } })
            : (page) =>
                api.GET('/v1/games/{reference}/matches', { params: { path, query: { ...page, ...filter } } }),
        );
      },
    },
    {
      usage: 'disputes',
      summary: "list every game's matches that wait for a key, oldest first",
      example: '',
      kind: 'list',
      run: ({ api, list }) => list(COLUMNS, (query) => api.GET('/v1/disputes', { params: { query } })),
    },
    {
      usage: 'show <game> <number>',
      summary: 'show a match',
      example: 'MOONRACE01 1',
      async run({ api, show }, game, number) {
        show(MATCH_DETAILS, await answerOf(api.GET(MATCH, { params: { path: matchPath(game, number) } })));
      },
    },
    {
      usage: 'join <game> <number> <player>',
      summary: 'add a player to a match that has not started',
      example: 'MOONRACE01 2 Ada',
      async run({ api, show }, game, number, player) {
        const path = { ...matchPath(game, number), playerId: await findPlayerId(api, player) };
        show(MATCH_DETAILS, await answerOf(api.PUT(`${MATCH}/players/{playerId}`, { params: { path } })));
      },
    },
    {
      usage: 'leave <game> <number> <player>',
      summary: 'take a player out of a match that has not started',
      example: 'MOONRACE01 2 Ada',
      async run({ api, perform }, game, number, text) {
        const player = await findPlayer(api, text);
        const params = { path: { ...matchPath(game, number), playerId: player.id } };
        await perform(
          api.DELETE(`${MATCH}/players/{playerId}`, { params }),
          `${describePlayer(player)} is out of the match.`,
        );
      },
    },
    {
      usage: 'score <game> <number> <player> <score>',
      summary: "set a player's score in a running match",
      example: 'MOONRACE01 2 Ada 40',
      async run({ api, show }, game, number, player, score) {
        const body = { score: integer(score, 'The score') };
        const path = { ...matchPath(game, number), playerId: await findPlayerId(api, player) };
        show(
          MATCH_DETAILS,
          await answerOf(api.PUT(`${MATCH}/players/{playerId}/score`, { params: { path }, body })),
        );
      },
    },
    {
      usage: 'advance <game> <number> <state> [entries...]',
      summary: `move a match on to ${STATES.slice(1).join(' or ')}`,
      example: 'MOONRACE01 2 finished Ada=70 Bo=80',
      async run({ api, show }, game, number, state, ...entries) {
        const params = { path: matchPath(game, number) };
        const body = { state: readState(state), players: await readEntries(api, entries) };
        show(MATCH_DETAILS, await answerOf(api.PUT(`${MATCH}/state`, { params, body })));
      },
    },
    {
      usage: 'void <game> <number>',
      summary: 'make a match count nowhere',
      example: 'MOONRACE01 2',
      kind: 'destroys',
      async run({ api, confirm, perform }, game, number) {
        const path = matchPath(game, number);
        const what = `match ${path.number} of ${path.reference}`;
        await confirm(`Void ${what}? Its points will no longer count.`);
        await perform(api.DELETE(MATCH, { params: { path } }), `Voided ${what}.`);
      },
    },
  ],
};
