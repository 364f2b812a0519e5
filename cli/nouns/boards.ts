import { answerOf, type Schemas } from '../../client/client.ts';
import {
  type BoardOptions,
  decimal,
  describeRewards,
  PERIODS,
  SETTINGS,
  SWITCHES,
  settingsOf,
} from './board-settings.ts';
import { RANK_COLUMNS, VIEW_OPTIONS, type ViewOptions, viewOf } from './leaderboards.ts';
import { describePlayer, findPlayer, findPlayerId, holderPath } from './lookups.ts';
import type { Noun } from './noun.ts';
import { type Columns, time } from './table.ts';
import { gamePath, negations, oneOf, optional, pathKey, someChange, wrongUsage } from './values.ts';
import type { VerbContext } from './verb-context.ts';

const COLUMNS: Columns<Schemas['Board']> = {
  Key: (board) => board.key,
  Name: (board) => board.name,
  Order: (board) => board.order,
  Keep: (board) => board.keep,
  Periods: (board) => board.periods.join(', '),
};
const PLAYER_ENTRIES: Columns<Schemas['PlayerEntry']> = {
  Board: (entry) => entry.board,
  Period: (entry) => entry.period,
  From: (entry) => time(entry.startsAt),
  Value: (entry) => entry.value,
};
const DETAILS: Columns<Schemas['Board']> = {
  ...COLUMNS,
  'Time zone': (board) => board.timeZone,
  Decimals: (board) => board.decimals,
  Min: (board) => board.min,
  Max: (board) => board.max,
  'Client scores': (board) => board.clientScores,
  Public: (board) => board.public,
  'From matches': (board) => board.fromMatches,
  Rewards: (board) => describeRewards(board.rewards) || null,
};
const ENTRIES: Columns<Schemas['BoardEntry']> = {
  ...RANK_COLUMNS,
  Achieved: (entry) => time(entry.achievedAt),
};
const SUBMITTED: Columns<Schemas['SubmittedScore']> = {
  Values: ({ periods }) =>
    periods
      .map(({ period, value, improved }) => `${period} ${value}${improved ? ' (improved)' : ''}`)
      .join(', '),
};

function boardPath(game: string, board: string): { reference: string; key: string } {
  return { ...gamePath(game), key: pathKey(board, "A board's key") };
}

function json(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw wrongUsage('--details must be JSON, such as {"ship": "Comet"}.');
  }
}

export const boards: Noun = {
  name: 'boards',
  summary: "each game's own boards, and their entries",
  verbs: [
    {
      usage: 'create <game> <key> <name>',
      summary: 'add a board',
      example: 'MOONRACE01 laps "Fastest lap" --order lowest --decimals 3 --periods day,all',
      options: SETTINGS,
      async run({ api, options, show }: VerbContext<BoardOptions>, game, key, name) {
        const [params, body] = [{ path: gamePath(game) }, { key, name, ...settingsOf(options) }];
        show(DETAILS, await answerOf(api.POST('/v1/games/{reference}/boards', { params, body })));
      },
    },
    {
      usage: 'list <game>',
      summary: "list a game's boards",
      example: 'MOONRACE01',
      kind: 'list',
      run: ({ api, list }, game) =>
        list(COLUMNS, (query) =>
          api.GET('/v1/games/{reference}/boards', { params: { path: gamePath(game), query } }),
        ),
    },
    {
      usage: 'show <game> <board>',
      summary: "show a board's settings",
      example: 'MOONRACE01 laps',
      async run({ api, show }, game, board) {
        const params = { path: boardPath(game, board) };
        show(DETAILS, await answerOf(api.GET('/v1/games/{reference}/boards/{key}', { params })));
      },
    },
    {
      usage: 'update <game> <board>',
      summary: "change a board's settings",
      example: 'MOONRACE01 laps --min 20 --no-client-scores',
      options: {
        '--name <name>': 'the new name',
        ...SETTINGS,
        ...negations(SWITCHES),
      },
      async run({ api, options, show }: VerbContext<BoardOptions & { name?: string }>, game, board) {
        const params = { path: boardPath(game, board) };
        const body = someChange({ name: options.name, ...settingsOf(options) });
        show(DETAILS, await answerOf(api.PATCH('/v1/games/{reference}/boards/{key}', { params, body })));
      },
    },
    {
      usage: 'submit <game> <board> <player> <score>',
      summary: 'add a score for a player',
      example: 'MOONRACE01 laps Ada 61.25',
      options: { '--details <json>': 'JSON to show with the entry' },
      async run({ api, options, show }: VerbContext<{ details?: string }>, game, board, player, score) {
        const params = { path: boardPath(game, board) };
        const body = {
          score: decimal(score, 'The score'),
          details: optional(json, options.details),
          playerId: await findPlayerId(api, player),
        };
        show(
          SUBMITTED,
          await answerOf(api.POST('/v1/games/{reference}/boards/{key}/scores', { params, body })),
        );
      },
    },
    {
      usage: 'entries <game> <board>',
      summary: 'rank the players of one period',
      example: 'MOONRACE01 laps --period day --at previous',
      kind: 'list',
      options: {
        '--period <period>': `${PERIODS.join(', ')} (default: the board's first)`,
        '--at <time>': 'a date or time in the period, or previous (default: now)',
        ...VIEW_OPTIONS,
      },
      async run(
        { api, options, list }: VerbContext<ViewOptions & { period?: string; at?: string }>,
        game,
        board,
      ) {
        const path = boardPath(game, board);
        const period = optional((text) => oneOf(text, '--period', PERIODS), options.period);
        const view = { period, at: options.at, ...(await viewOf(api, options)) };
        await list(ENTRIES, (page) =>
          api.GET('/v1/games/{reference}/boards/{key}/entries', {
            params: { path, query: { ...page, ...view } },
          }),
        );
      },
    },
    {
      usage: 'player <game> <player>',
      summary: "list a player's entries on all of a game's boards",
      example: 'MOONRACE01 Ada',
      kind: 'list',
      async run({ api, list }, game, player) {
        const path = await holderPath(api, game, player);
        await list(PLAYER_ENTRIES, (query) =>
          api.GET('/v1/games/{reference}/players/{id}/entries', { params: { path, query } }),
        );
      },
    },
    {
      usage: 'remove <game> <board> <player>',
      summary: 'take a player off a board, in every period',
      example: 'MOONRACE01 laps Ada',
      kind: 'destroys',
      async run({ api, confirm, perform }, game, board, text) {
        const path = boardPath(game, board);
        const player = await findPlayer(api, text);
        const what = `${describePlayer(player)} off the board ${path.key}`;
        await confirm(`Take ${what}?`);
        const params = { path: { ...path, playerId: player.id } };
        await perform(
          api.DELETE('/v1/games/{reference}/boards/{key}/entries/{playerId}', { params }),
          `Took ${what}.`,
        );
      },
    },
    {
      usage: 'delete <game> <board>',
      summary: 'delete a board with all its entries',
      example: 'MOONRACE01 laps',
      kind: 'destroys',
      async run({ api, confirm, perform }, game, board) {
        const params = { path: boardPath(game, board) };
        const { name } = await answerOf(api.GET('/v1/games/{reference}/boards/{key}', { params }));
        await confirm(`Delete the board ${name} with all its entries?`);
        await perform(api.DELETE('/v1/games/{reference}/boards/{key}', { params }), `Deleted ${name}.`);
      },
    },
  ],
};
