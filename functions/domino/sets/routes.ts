import { idPath } from '../../shared/http/fields.ts';
import { idPageQuery, pageOf } from '../../shared/http/paging.ts';
import { ALLOWANCE_ERRORS } from '../allowance.ts';
import { route } from '../route.ts';
import { createSet, listSets, readSet } from './queries.ts';
import { newSet, set } from './schemas.ts';

export const setRoutes = [
  route({
    id: 'createDominoSet',
    method: 'post',
    path: '/v1/domino/sets',
    summary: 'Draw a set from the market, or enter your own',
    description:
      'Tiles may be written `6-1`, `6|1`, `6:1`, `[6|1]`, `(6, 1)` or as Unicode dominoes, with ' +
      'spaces, commas, semicolons or lines between them. A tile may repeat. A repeated request ' +
      'stores a second set.',
    access: ['public'],
    request: { body: newSet },
    status: 201,
    response: set,
    errors: ALLOWANCE_ERRORS,
    handle: ({ address, body }, dependencies) => createSet(dependencies, address, body),
  }),
  route({
    id: 'listDominoSets',
    method: 'get',
    path: '/v1/domino/sets',
    summary: 'List the sets, newest first',
    access: ['public'],
    request: { query: idPageQuery },
    status: 200,
    response: pageOf(set),
    handle: ({ query }, { database }) => listSets(database, query),
  }),
  route({
    id: 'getDominoSet',
    method: 'get',
    path: '/v1/domino/sets/{id}',
    summary: 'Read a set',
    access: ['public'],
    request: { params: idPath },
    status: 200,
    response: set,
    errors: ['set_not_found'],
    handle: ({ params }, { database }) => readSet(database, params.id),
  }),
];
