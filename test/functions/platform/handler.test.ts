import { isUtf8 } from 'node:buffer';
import { afterAll, afterEach, expect, test } from 'vitest';
import { index } from '../../../functions/platform/index.generated.ts';
import { createKey } from '../../../functions/platform/keys/queries.ts';
import { bundle, startFunction } from '../../support/bundles.ts';
import { createDataApiDatabase } from '../../support/database.ts';
import { httpEvent } from '../../support/lambda-events.ts';
import { dataApiEnvironment, startFakeServices } from '../../support/lambda-services.ts';
import { AWKWARD_SAVES } from './saves/bodies.ts';

const STATISTICS = 'arn:aws:lambda:us-east-1:000000000000:function:statistics';

const { database, dataApi, close } = await createDataApiDatabase();
const services = await startFakeServices();
services.functions.add(STATISTICS);
const folder = bundle('platform');
const environment = {
  ...services.environment,
  ...dataApiEnvironment(dataApi),
  GAMEON_STATISTICS_FUNCTION: STATISTICS,
  GAMEON_ALLOWED_ORIGINS: 'https://game.example.com',
};
const platform = await startFunction(folder, environment);
afterAll(() => platform.stop().finally(close));
afterEach(dataApi.clearFaults);

const { key: adminKey } = await createKey(database, { name: 'Admin', scopes: ['admin'] });

async function send(method, path, { json, credential = adminKey, headers, ...fields } = {}) {
  const event = httpEvent(method, path, {
    headers: { authorization: `Bearer ${credential}`, 'content-type': 'application/json', ...headers },
    body: JSON.stringify(json),
    ...fields,
  });
  const result = await platform.invoke(event);
  return { ...result, json: result.body && JSON.parse(result.body), event };
}

await send('POST', '/v1/regions', { json: { name: 'Europe' } });

test('a player registers and reads their account, and the log holds no secret', async () => {
  const account = { username: 'Żółw', email: 'z@example.com', password: 'correct horse', region: 'Europe' };
  const body = Buffer.from(JSON.stringify(account)).toString('base64');
  const registered = await send('POST', '/v1/auth/register', { body, isBase64Encoded: true });
  expect(registered.statusCode).toBe(201);

  const credential = registered.json.accessToken;
  const { json, event } = await send('GET', '/v1/players/me', { credential, cookies: ['pet=żółw🐢'] });
  expect(json).toMatchObject({ username: 'Żółw', region: 'Europe' });

  const { requestId } = event.requestContext;
  const lines = platform.output().split('\n');
  const line = JSON.parse(lines.find((text) => text.includes(requestId)));
  expect(line).toMatchObject({ service: 'platform', requestId, path: '/v1/players/me', status: 200 });
  for (const secret of [credential, adminKey, account.password]) {
    expect(platform.output()).not.toContain(secret);
  }
});

test("every route's code loads from the bundle", async () => {
  for (const path of new Set(index.routes.map((route) => route.path))) {
    expect((await send('REPORT', path.replace(/\{\w+\}/g, '7'))).statusCode, path).toBe(405);
  }
});

test.each([true, false])('a refresh queues the jobs function with full: %s', async (full) => {
  expect((await send('POST', '/v1/statistics/refresh', { json: { full } })).statusCode).toBe(202);
  expect(services.invocations.splice(0)).toEqual([
    { functionName: STATISTICS, type: 'Event', event: { full } },
  ]);
});

test('a refresh that Lambda refuses is not reported as accepted', async ({ onTestFinished }) => {
  services.functions.clear();
  onTestFinished(() => void services.functions.add(STATISTICS));
  expect((await send('POST', '/v1/statistics/refresh')).json.code).toBe('internal_error');
  expect(platform.output()).toContain('ResourceNotFoundException');
});

test('a GET outlasts a reset connection, even where it calls a routine, and a write is not sent twice', async () => {
  dataApi.inject('reset', { when: ({ sql }) => sql.includes('read_player') });
  expect((await send('GET', '/v1/players/999')).json.code).toBe('player_not_found');
  dataApi.inject('reset', { when: ({ sql }) => sql.includes('erase_player') });
  expect((await send('DELETE', '/v1/players/999')).json.code).toBe('outcome_unknown');
});

test('a request waits for a waking cluster', async () => {
  dataApi.inject('resuming', { times: 2 });
  expect((await send('GET', '/v1/regions')).json.items).toMatchObject([{ name: 'Europe' }]);
});

test.each(['resuming', 'hang'])(
  'a cluster that stays silent (%s) gives 503 before the gateway gives up, and the next request has its own time',
  async (fault) => {
    dataApi.inject(fault, { times: Number.POSITIVE_INFINITY });
    const { statusCode, headers } = await send('GET', '/v1/regions', { ageMs: 27_000 });
    expect(statusCode).toBe(503);
    expect(Number(headers['retry-after'])).toBeGreaterThan(0);

    dataApi.clearFaults();
    expect((await send('GET', '/v1/regions')).statusCode).toBe(200);
  },
);

test('the function answers a preflight itself, for the allowed origins only', async () => {
  const allowed = async (origin) => {
    const headers = { origin, 'access-control-request-method': 'POST' };
    return (await send('OPTIONS', '/v1/auth/login', { headers })).headers['access-control-allow-origin'];
  };
  expect(await allowed('https://game.example.com')).toBe('https://game.example.com');
  expect(await allowed('https://żółw.example.com')).toBeUndefined();
});

test.each([
  ['/v1/regions?', 404],
  ['/v1/regions#', 404],
  ['/v1/games/../regions', 404],
  ['/v1/games/100%', 400],
  ['/v1/games/ABCDEFGHIJ?/matches', 400],
  ['/v1/games/\0', 400],
  ['/v1/games/\n', 400],
])('the decoded path %j is refused with %i', async (path, status) => {
  const { json, event } = await send('GET', path);
  expect(json).toMatchObject({ status, requestId: event.requestContext.requestId });
  expect(platform.output()).toContain(json.requestId);
});

test('a body over the limit is refused, whatever length it declares', async () => {
  const request = { json: { name: 'x'.repeat(300_000) }, headers: { 'content-length': '10' } };
  expect((await send('POST', '/v1/regions', request)).statusCode).toBe(413);
});

test('a missing setting stops the function from loading, and is named', async () => {
  await expect(startFunction(folder, { ...environment, GAMEON_CLUSTER_ARN: '' })).rejects.toThrow(
    'GAMEON_CLUSTER_ARN: must be set',
  );
});

test("saves pass through the gateway's events byte for byte, or are refused", async () => {
  await send('POST', '/v1/games', {
    json: { reference: 'SAVESGAME1', name: 'Saves', url: 'https://example.com' },
  });
  const { json: player } = await send('POST', '/v1/players', {
    json: { username: 'Saver', email: 'saver@example.com', region: 'Europe' },
  });
  const path = `/v1/games/SAVESGAME1/players/${player.id}/saves/a`;
  const put = (type, bytes, encoding) =>
    send('PUT', path, {
      headers: { 'content-type': type, 'content-length': String(bytes.length) },
      body: bytes.toString(encoding) || undefined,
      isBase64Encoded: encoding === 'base64',
    });
  const get = (headers) =>
    platform.invoke(httpEvent('GET', path, { headers: { authorization: `Bearer ${adminKey}`, ...headers } }));

  for (const [name, type, bytes] of AWKWARD_SAVES) {
    for (const encoding of isUtf8(bytes) ? ['utf8', 'base64'] : ['base64']) {
      expect((await put(type, bytes, encoding)).statusCode, name).toBe(200);
      const { body, isBase64Encoded, headers } = await get();
      expect(Buffer.from(body, isBase64Encoded ? 'base64' : 'utf8').equals(bytes), name).toBe(true);
      expect(headers['content-type']).toBe(type ?? 'application/octet-stream');
    }
  }
  expect((await put('text/plain', Buffer.of(0xff), 'utf8')).json.detail).toContain('is not UTF-8');

  await put('text/plain\r\nSet-Cookie: a=1', Buffer.of(1), 'base64');
  const { cookies, headers } = await get({ origin: 'https://game.example.com' });
  expect([cookies, headers['content-type']]).toEqual([[], 'text/plain  Set-Cookie: a=1']);
  expect(headers['access-control-expose-headers']).toContain('ETag');
  expect(await get({ 'if-none-match': headers.etag })).toMatchObject({ statusCode: 304, body: '' });
});

test('a write starts the jobs function only if it stored an event for an active webhook, even with push off', async () => {
  let players = 0;
  async function invocationsOfAWrite() {
    services.invocations.length = 0;
    const json = { username: `Hooked${++players}`, email: `hooked${players}@example.com`, region: 'Europe' };
    expect((await send('POST', '/v1/players', { json })).statusCode).toBe(201);
    return services.invocations;
  }
  expect(await invocationsOfAWrite()).toEqual([]);
  // No jobs run in this file, so nothing is sent.
  const json = { url: 'https://example.com/gameon', types: ['player.created'], paused: true };
  const path = `/v1/webhooks/${(await send('POST', '/v1/webhooks', { json })).json.id}`;
  expect(await invocationsOfAWrite()).toEqual([]);

  await send('PATCH', path, { json: { paused: false } });
  const start = { functionName: STATISTICS, type: 'Event', event: { only: ['webhooks'] } };
  expect(await invocationsOfAWrite()).toEqual([start]);
  services.functions.delete(STATISTICS);
  expect(await invocationsOfAWrite()).toEqual([]);
  services.functions.add(STATISTICS);
  await send('DELETE', path);
});
