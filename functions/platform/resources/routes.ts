import { onlyNewHeaders, wantsOnlyNew } from '../../shared/http/etags.ts';
import { pageOf } from '../../shared/http/paging.ts';
import { gamePath } from '../games/schemas.ts';
import { PLAYER_OR_SERVER, route } from '../route.ts';
import { deleteResource, listResources, putResource } from './queries.ts';
import { keyPageQuery, newResource, resource, resourcePath } from './schemas.ts';

export const resourceRoutes = [
  route({
    id: 'putResource',
    method: 'put',
    path: '/v1/games/{reference}/resources/{key}',
    summary: 'Create or replace a currency, item or counter',
    description:
      'Balances stay as they are. One that is above a lowered `max` can be spent, but cannot rise. ' +
      'Its `kind` cannot change if a price would then be a counter, or a badge would lose its ' +
      'counter.',
    access: ['admin'],
    request: { params: resourcePath, headers: onlyNewHeaders, body: newResource },
    status: 200,
    response: resource,
    errors: ['game_not_found', 'resource_in_use', 'resource_exists'],
    handle: ({ params, headers, body }, { database }) =>
      putResource(database, params, body, wantsOnlyNew(headers)),
  }),
  route({
    id: 'listResources',
    method: 'get',
    path: '/v1/games/{reference}/resources',
    summary: "List a game's currencies, items and counters",
    access: PLAYER_OR_SERVER,
    request: { params: gamePath, query: keyPageQuery },
    status: 200,
    response: pageOf(resource),
    errors: ['game_not_found'],
    handle: ({ params, query }, { database }) => listResources(database, params.reference, query),
  }),
  route({
    id: 'deleteResource',
    method: 'delete',
    path: '/v1/games/{reference}/resources/{key}',
    summary: 'Delete a currency, item or counter',
    description: 'Its balances are hidden, and return if a resource with this key is created again.',
    access: ['admin'],
    request: { params: resourcePath },
    status: 204,
    errors: ['game_not_found', 'resource_not_found', 'resource_in_use'],
    handle: ({ params }, { database }) => deleteResource(database, params),
  }),
];
