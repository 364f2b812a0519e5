import { answerOf, type Schemas } from '../../client/client.ts';
import { playerPath } from './lookups.ts';
import type { Noun } from './noun.ts';
import { type Columns, time } from './table.ts';
import { DATE_RANGE, type DateRange, gamePath } from './values.ts';
import type { VerbContext } from './verb-context.ts';

const PLAYER: Columns<Schemas['PlayerStatistics']> = {
  Matches: (row) => row.matches,
  Games: (row) => row.games,
  Points: (row) => row.points,
  Computed: (row) => time(row.computedAt),
};
const GAME: Columns<Schemas['GameStatistics']> = {
  Matches: (row) => row.matches,
  Players: (row) => row.players,
  Points: (row) => row.points,
  Computed: (row) => time(row.computedAt),
};
const TOTALS: Columns<Schemas['GameTotals']> = {
  Game: (row) => row.game,
  Matches: (row) => row.matches,
  Points: (row) => row.points,
  Best: (row) => row.best,
  Rating: (row) => row.rating,
  'Next badge': ({ nextBadge }) => nextBadge && `${nextBadge.name} at ${nextBadge.threshold}`,
};
const DAY: Columns<Schemas['DailyFigures']> = {
  Day: (row) => row.day,
  Players: (row) => row.players,
  New: (row) => row.newPlayers,
  'Next day': (row) => row.returnedNextDay,
  'In a week': (row) => row.returnedInAWeek,
  Matches: (row) => row.matches,
  Purchases: (row) => row.purchases,
  Revenue: ({ revenue }) => revenue.map(({ currency, amount }) => `${amount} ${currency}`).join(', '),
};

export const statistics: Noun = {
  name: 'statistics',
  summary: 'matches and points, by player and by game, and daily figures',
  verbs: [
    {
      usage: 'player <player>',
      summary: "show a player's statistics, as of the last run",
      example: 'Ada',
      async run({ api, show }, player) {
        const params = { path: await playerPath(api, player) };
        show(PLAYER, await answerOf(api.GET('/v1/players/{id}/statistics', { params })));
      },
    },
    {
      usage: 'game <game>',
      summary: "show a game's statistics, as of the last run",
      example: 'MOONRACE01',
      async run({ api, show }, game) {
        show(
          GAME,
          await answerOf(api.GET('/v1/games/{reference}/statistics', { params: { path: gamePath(game) } })),
        );
      },
    },
    {
      usage: 'days <game>',
      summary: "list a game's daily figures, by default of the last 30 days",
      example: 'MOONRACE01 --from yesterday',
      kind: 'list',
      options: DATE_RANGE,
      async run({ api, list, options: { from, to } }: VerbContext<DateRange>, game) {
        const path = gamePath(game);
        await list(DAY, (page) =>
          api.GET('/v1/games/{reference}/statistics/days', {
            params: { path, query: { ...page, from, to } },
          }),
        );
      },
    },
    {
      usage: 'totals <player>',
      summary: "list a player's running totals in each game",
      example: 'Ada',
      kind: 'list',
      async run({ api, list }, player) {
        const path = await playerPath(api, player);
        await list(TOTALS, (query) => api.GET('/v1/players/{id}/games', { params: { path, query } }));
      },
    },
    {
      usage: 'refresh',
      summary: 'start a statistics run now',
      example: '--full',
      options: { '--full': 'rebuild totals and statistics from the matches' },
      run: ({ api, options, perform }: VerbContext<{ full?: boolean }>) =>
        perform(
          api.POST('/v1/statistics/refresh', { body: { full: options.full } }),
          'Started a statistics run.',
        ),
    },
  ],
};
