import { idPath } from '../../shared/http/fields.ts';
import { idPageQuery, pageOf } from '../../shared/http/paging.ts';
import { route } from '../route.ts';
import { createKey, listKeys, readCurrentKey, revokeKey } from './queries.ts';
import { currentKey, key, newKey, revealedKey } from './schemas.ts';

export const keyRoutes = [
  route({
    id: 'createKey',
    method: 'post',
    path: '/v1/keys',
    summary: 'Create a key',
    access: ['admin'],
    request: { body: newKey },
    status: 201,
    response: revealedKey,
    changesCredentials: true,
    handle: ({ body }, { database }) => createKey(database, body),
  }),
  route({
    id: 'listKeys',
    method: 'get',
    path: '/v1/keys',
    summary: 'List the keys that are not revoked',
    access: ['admin'],
    request: { query: idPageQuery },
    status: 200,
    response: pageOf(key),
    handle: ({ query }, { database }) => listKeys(database, query),
  }),
  route({
    id: 'getCurrentKey',
    method: 'get',
    path: '/v1/keys/current',
    summary: 'Read the name and scopes of the key that asks',
    access: ['server', 'sessions', 'rpg', 'support'],
    request: {},
    status: 200,
    response: currentKey,
    handle: ({ caller }, { database }) => readCurrentKey(database, caller),
  }),
  route({
    id: 'revokeKey',
    method: 'delete',
    path: '/v1/keys/{id}',
    summary: 'Revoke a key',
    access: ['admin'],
    request: { params: idPath },
    status: 204,
    errors: ['key_not_found'],
    changesCredentials: true,
    handle: ({ params }, { database }) => revokeKey(database, params.id),
  }),
];
