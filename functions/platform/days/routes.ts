import { pageOf } from '../../shared/http/paging.ts';
import { gamePath } from '../games/schemas.ts';
import { route } from '../route.ts';
import { listDays } from './queries.ts';
import { dailyFigures, daysQuery, MAX_DAYS } from './schemas.ts';

export const dayRoutes = [
  route({
    id: 'listGameDays',
    method: 'get',
    path: '/v1/games/{reference}/statistics/days',
    summary: "List a game's daily figures, oldest first",
    description: `As of the last statistics run. Every UTC date of the range is listed, with zeros if nobody played. A range has up to ${MAX_DAYS} days, and fits one page unless it has sales in many currencies.`,
    access: ['server', 'support'],
    request: { params: gamePath, query: daysQuery },
    status: 200,
    response: pageOf(dailyFigures),
    errors: ['game_not_found'],
    handle: ({ params, query }, { database }) => listDays(database, params.reference, query),
  }),
];
