import { expect, test } from 'vitest';
import * as z from 'zod';
import { createApi } from '../../../../functions/shared/http/app.ts';
import { idParameter, playerIdParameter } from '../../../../functions/shared/http/fields.ts';
import { routesOf } from '../../../../functions/shared/http/route.ts';
import { silentLogger } from '../../../../functions/shared/logger.ts';

const declare = (changes) =>
  routesOf()({
    id: 'getSeat',
    method: 'get',
    path: '/v1/teams/{id}/captains/{captainId}/players/{playerId}',
    summary: 'Read a seat',
    access: ['self'],
    request: {
      params: z.object({ id: idParameter, captainId: playerIdParameter, playerId: playerIdParameter }),
    },
    status: 204,
    handle: async () => {},
    ...changes,
  });

test.each([
  ['names no parameter', {}],
  ['names a parameter that is not a player', { self: 'id' }],
  ['names a parameter that it does not declare', { self: 'ownerId' }],
  ['names a parameter that is not in its path', { self: 'playerId', path: '/v1/teams/{id}' }],
])('a route that is open to self and %s does not load', (_, changes) => {
  expect(() => declare(changes)).toThrow('The route getSeat is open to "self", so');
});

test('a route that names a parameter but is not open to self does not load', () => {
  expect(() => declare({ self: 'playerId', access: ['player'] })).toThrow('its access lacks "self"');
});

test('self admits the player in the named parameter, whatever the others hold', async () => {
  const app = createApi(
    { name: 'teams', problems: {}, routes: { Teams: [declare({ self: 'captainId' })] } },
    {
      logger: silentLogger,
      allowedOrigins: [],
      credentials: {
        oldFacts() {},
        authenticate: async () => ({ kind: 'player', playerId: 7, sessionId: 1 }),
      },
    },
  );
  const status = async (path) =>
    (await app.request(path, {}, { requestId: '1', address: '127.0.0.1' })).status;
  expect(await status('/v1/teams/1/captains/7/players/2')).toBe(204);
  expect(await status('/v1/teams/1/captains/me/players/2')).toBe(204);
  expect(await status('/v1/teams/7/captains/1/players/7')).toBe(403);
});
