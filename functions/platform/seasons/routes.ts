import * as platform from '../../../schema/calls/platform.generated.ts';
import { fieldsFrom } from '../../shared/database/columns.ts';
import { once } from '../../shared/database/once.ts';
import { selectRow } from '../../shared/database/routines.ts';
import { idempotencyHeaders, idempotencyOf } from '../../shared/http/idempotency.ts';
import { pageOf } from '../../shared/http/paging.ts';
import { gamePath } from '../games/schemas.ts';
import { PLAYER_OR_SERVER, route } from '../route.ts';
import { deleteSeason, listSeasons, readSeason, STATE } from './queries.ts';
import { newSeason, season, seasonPath, seasonsQuery } from './schemas.ts';

export const seasonRoutes = [
  route({
    id: 'createSeason',
    method: 'post',
    path: '/v1/games/{reference}/seasons',
    summary: 'Create a season',
    description: "A game's seasons never overlap. There may be gaps between them.",
    access: ['admin'],
    request: { params: gamePath, headers: idempotencyHeaders, body: newSeason },
    status: 201,
    response: season,
    errors: ['game_not_found', 'season_ends_before_start', 'seasons_overlap'],
    handle(request, { database }) {
      const call = platform.createSeason({ ...request.params, ...request.body });
      return once(database, idempotencyOf('season', request), fieldsFrom(season, call, { state: STATE }));
    },
  }),
  route({
    id: 'listSeasons',
    method: 'get',
    path: '/v1/games/{reference}/seasons',
    summary: "List a game's seasons, earliest first",
    access: PLAYER_OR_SERVER,
    request: { params: gamePath, query: seasonsQuery },
    status: 200,
    response: pageOf(season),
    errors: ['game_not_found'],
    handle: ({ params, query }, { database }) => listSeasons(database, params.reference, query),
  }),
  route({
    id: 'getSeason',
    method: 'get',
    path: '/v1/games/{reference}/seasons/{id}',
    summary: 'Read a season',
    access: PLAYER_OR_SERVER,
    request: { params: seasonPath },
    status: 200,
    response: season,
    errors: ['game_not_found', 'season_not_found'],
    handle: ({ params }, { database }) => readSeason(database, params),
  }),
  route({
    id: 'updateSeason',
    method: 'patch',
    path: '/v1/games/{reference}/seasons/{id}',
    summary: 'Rename or move a season',
    description:
      'Its start is fixed once it has begun, and its end once it has ended. Ending it early keeps ' +
      'the results that it has.',
    access: ['admin'],
    request: { params: seasonPath, body: newSeason.partial() },
    status: 200,
    response: season,
    errors: [
      'season_closed',
      'game_not_found',
      'season_not_found',
      'season_ends_before_start',
      'seasons_overlap',
      'season_begun',
      'season_ended',
    ],
    handle({ params, body: { name = null, startsAt = null, endsAt = null } }, { database }) {
      const call = platform.updateSeason({ ...params, name, startsAt, endsAt });
      return selectRow(database, fieldsFrom(season, call, { state: STATE }));
    },
  }),
  route({
    id: 'deleteSeason',
    method: 'delete',
    path: '/v1/games/{reference}/seasons/{id}',
    summary: 'Delete a season that holds no results',
    access: ['admin'],
    request: { params: seasonPath },
    status: 204,
    errors: [
      'game_not_found',
      'season_not_found',
      'season_has_ratings',
      'season_has_entries',
      'season_closed',
    ],
    handle: ({ params }, { database }) => deleteSeason(database, params),
  }),
];
