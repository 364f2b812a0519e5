import { sql } from 'kysely';
import * as z from 'zod';
import { selectValue } from '../../shared/database/routines.ts';
import { idPageQuery, pageOf } from '../../shared/http/paging.ts';
import { gamePath } from '../games/schemas.ts';
import { playerPath } from '../players/schemas.ts';
import { PLAYER_OR_SERVER, route } from '../route.ts';
import { listGameTotals, readGameStatistics, readPlayerStatistics } from './queries.ts';
import { gameStatistics, gameTotals, playerStatistics } from './schemas.ts';

const AS_OF_LAST_RUN = 'Finished matches that are not void, as of the last statistics run.';

export const statisticsRoutes = [
  route({
    id: 'listPlayerGames',
    method: 'get',
    path: '/v1/players/{id}/games',
    summary: "List a player's running totals in each game played",
    access: PLAYER_OR_SERVER,
    request: { params: playerPath, query: idPageQuery },
    status: 200,
    response: pageOf(gameTotals),
    errors: ['player_not_found'],
    handle: ({ params, query }, { database }) => listGameTotals(database, params.id, query),
  }),
  route({
    id: 'getPlayerStatistics',
    method: 'get',
    path: '/v1/players/{id}/statistics',
    summary: "Read a player's statistics",
    description: AS_OF_LAST_RUN,
    access: PLAYER_OR_SERVER,
    request: { params: playerPath },
    status: 200,
    response: playerStatistics,
    errors: ['player_not_found'],
    handle: ({ params }, { database }) => readPlayerStatistics(database, params.id),
  }),
  route({
    id: 'getGameStatistics',
    method: 'get',
    path: '/v1/games/{reference}/statistics',
    summary: "Read a game's statistics",
    description: AS_OF_LAST_RUN,
    access: PLAYER_OR_SERVER,
    request: { params: gamePath },
    status: 200,
    response: gameStatistics,
    errors: ['game_not_found'],
    handle: ({ params }, { database }) => readGameStatistics(database, params.reference),
  }),
  route({
    id: 'refreshStatistics',
    method: 'post',
    path: '/v1/statistics/refresh',
    summary: 'Start a statistics run now',
    description: '`full` rebuilds totals and statistics from the matches themselves.',
    access: ['admin'],
    request: { body: z.strictObject({ full: z.boolean().default(false) }) },
    status: 202,
    async handle({ body }, { database, startJobs }) {
      // A statement comes first, to carry the check of the caller. This one counts as a write, and so is audited.
      await selectValue(database, sql`pg_current_xact_id()::text`);
      await startJobs(body);
    },
  }),
];
