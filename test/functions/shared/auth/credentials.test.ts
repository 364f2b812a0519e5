import { sql } from 'kysely';
import { afterAll, afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { DEMO_CAMPAIGN } from '../../../../schema/demo/rpg.ts';
import { startApi, startInstance } from '../../../support/api.ts';
import { ok, outcome } from '../../../support/http.ts';
import { platformFixtures } from '../../../support/platform.ts';
import { age, refresh } from '../../platform/auth/accounts.ts';

const api = await startApi();
const make = await platformFixtures(api);
const second = await startInstance(api.database);
afterAll(second.close);

beforeEach(() => void vi.useFakeTimers({ toFake: ['Date'] }));
afterEach(() => void vi.useRealTimers());

const read = (instance, credential) => outcome(instance.as(credential).get('/v1/players?limit=1'));

async function restarted() {
  const instance = await startInstance(api.database);
  onTestFinished(instance.close);
  return instance;
}

describe.each([
  ['a ban', make.player, (player) => make.setState(player, 'banned'), '403 player_banned'],
  ['a sign-out', make.player, (player) => ok(player.post('/v1/auth/logout')), '401 session_ended'],
  ['an erasure', make.player, (player) => ok(player.delete('/v1/players/me')), '401 session_ended'],
  [
    'a revoked key',
    () => make.key('server'),
    ({ id }) => ok(api.admin.delete(`/v1/keys/${id}`)),
    '401 unauthenticated',
  ],
])('%s', (_, create, revoke, refusal) => {
  test('holds at once where it was made, within 5 seconds elsewhere, and after a restart', async () => {
    const holder = await create();
    const credential = holder.accessToken ?? holder.key;
    const other = await restarted();
    expect([await read(api, credential), await read(other, credential)]).toEqual(['200', '200']);

    await revoke(holder);
    expect(await read(api, credential)).toBe(refusal);
    vi.advanceTimersByTime(4999);
    expect(await read(other, credential)).toBe(refusal);
    expect(await read(await restarted(), credential)).toBe(refusal);
  });
});

test('a ban or sign-out is remembered for as long as the last access token lasts', async () => {
  const [banned, signedOut] = await make.players(2);
  await make.setState(banned, 'banned');
  await ok(signedOut.post('/v1/auth/logout'));
  await age(api, 'players', 'state_changed_at', '15 minutes');
  await age(api, 'sessions', 'ended_at', '15 minutes');
  const instance = await restarted();
  expect(await read(instance, banned.accessToken)).toBe('403 player_banned');
  expect(await read(instance, signedOut.accessToken)).toBe('401 session_ended');
});

test('a clock that is set back does not delay a revocation', async () => {
  const player = await make.player();
  expect(await read(second, player.accessToken)).toBe('200');
  await make.setState(player, 'banned');
  vi.setSystemTime(Date.now() - 60_000);
  expect(await read(second, player.accessToken)).toBe('403 player_banned');
});

test('a new key works at once on another instance', async () => {
  expect(await read(second, make.server.key)).toBe('200');
  const { key } = await make.key('server');
  vi.advanceTimersByTime(1);
  expect(await read(second, key)).toBe('200');
});

describe('made-up keys', () => {
  const madeUp = (number) => `gok_${String(number).padStart(43, '0')}`;
  async function readingsFor(instance, keys) {
    api.calls.length = 0;
    for (const key of keys) {
      vi.advanceTimersByTime(1);
      expect(await read(instance, key)).toBe('401 unauthenticated');
    }
    return api.calls.length;
  }

  test('cause few readings, and delay a new key by 3 seconds at most', async () => {
    const instance = await restarted();
    const keys = Array.from({ length: 200 }, (_, number) => madeUp(number));
    expect(await readingsFor(instance, keys)).toBeLessThanOrEqual(4);
    const { key } = await make.key('server');
    vi.advanceTimersByTime(3001);
    expect(await read(instance, key)).toBe('200');
  });

  test('one that is sent again and again delays no new key', async () => {
    const instance = await restarted();
    expect(await readingsFor(instance, Array(20).fill(madeUp(1)))).toBeLessThanOrEqual(2);
    for (let made = 0; made < 6; made++) {
      const { key } = await make.key('server');
      vi.advanceTimersByTime(1);
      expect(await read(instance, key)).toBe('200');
    }
  });
});

test('an access token expires after 15 minutes, even one that is in constant use', async () => {
  const { accessToken } = await make.player();
  vi.advanceTimersByTime(899_000);
  expect(await read(api, accessToken)).toBe('200');
  vi.advanceTimersByTime(1000);
  expect(await read(api, accessToken)).toBe('401 token_expired');
});

test('an access token that was altered is refused', async () => {
  const [player, other] = await make.players(2);
  const [header, payload, signature] = player.accessToken.split('.');
  const unsigned = Buffer.from('{"alg":"none"}').toString('base64url');
  for (const parts of [
    [header, other.accessToken.split('.')[1], signature],
    [header, payload, ''],
    [header, payload, 'x'],
    [unsigned, payload, ''],
    ['eyJnotjson', payload, signature],
  ]) {
    expect(await read(api, parts.join('.'))).toBe('401 unauthenticated');
  }
});

test('"Bearer" may be in any case, but must be there', async () => {
  const send = (authorization) => outcome(api.anonymous.get('/v1/players', { authorization }));
  expect(await send(`bEARER   ${make.server.key} `)).toBe('200');
  expect(await send(make.server.key)).toBe('401 unauthenticated');
});

test('an admin key that the operator chose works whatever it looks like', async () => {
  const key = 'eyJchosen.by-the-operator.0123456789';
  const instance = await startInstance(api.database, { GAMEON_ADMIN_KEY: key });
  onTestFinished(instance.close);
  expect(await read(instance, key)).toBe('200');
});

test('replacing the signing secret refuses old access tokens, and refreshing gives a good one', async () => {
  const player = await make.player();
  expect(await read(api, player.accessToken)).toBe('200');
  await sql`update platform.signing_secret set secret = default`.execute(api.database);
  vi.advanceTimersByTime(4999);
  expect(await read(api, player.accessToken)).toBe('401 unauthenticated');
  expect(await read(api, (await ok(refresh(api, player))).accessToken)).toBe('200');
});

describe('with a request every 10 seconds', () => {
  /** Another instance, which has just admitted this credential. */
  async function admitted(credential) {
    const instance = await restarted();
    expect(await read(instance, credential)).toBe('200');
    return instance;
  }

  async function later(send) {
    vi.advanceTimersByTime(10_000);
    api.calls.length = 0;
    return [await outcome(send()), api.calls.length];
  }

  test('a request is one call, even if it finds nothing or is refused by a rule', async () => {
    const player = await make.player();
    const client = (await admitted(player.accessToken)).as(player.accessToken);
    expect(await later(() => client.get('/v1/players/me'))).toEqual(['200', 1]);
    expect(await later(() => client.get('/v1/games/NOSUCHGAME'))).toEqual(['404 game_not_found', 1]);
    expect(await later(() => client.put('/v1/players/me/friends/999999'))).toEqual([
      '404 player_not_found',
      1,
    ]);
    expect(await later(() => client.post('/v1/auth/logout'))).toEqual(['204', 1]);
  });

  test("a stranger's invalid request makes no call", async () => {
    const { anonymous } = await admitted(make.server.key);
    expect(await later(() => anonymous.post('/v1/auth/refresh', {}))).toEqual(['400 invalid_request', 0]);
  });

  test.each([
    ['a write', 'POST', '/v1/regions', { name: 'Atlantis' }],
    ['a write that matches no row', 'DELETE', '/v1/keys/999999'],
    ['a read that finds nothing', 'GET', '/v1/games/NOSUCHGAME'],
    ['a read that a routine refuses', 'GET', '/v1/games/NOSUCHGAME/matches'],
    ['an invalid request', 'POST', '/v1/regions', { name: 7 }],
    ['a request that needs no statement', 'POST', '/v1/rpg/campaigns/check', DEMO_CAMPAIGN],
    ['a request to start the jobs', 'POST', '/v1/statistics/refresh'],
  ])('a key that was revoked meanwhile is told so, and changes nothing: %s', async (_, ...request) => {
    const { id, key } = await make.key('admin');
    const instance = await admitted(key);
    await ok(api.admin.delete(`/v1/keys/${id}`));
    expect(await later(() => instance.as(key).send(...request))).toEqual([
      '401 unauthenticated',
      expect.toBeOneOf([1, 2]),
    ]);
    expect(JSON.stringify(await ok(api.admin.get('/v1/regions')))).not.toContain('Atlantis');
  });

  test('a ban is named before a lack of permission, and ends when it is lifted', async () => {
    const player = await make.player();
    const client = (await admitted(player.accessToken)).as(player.accessToken);
    await make.setState(player, 'banned');
    expect(await later(() => client.get('/v1/keys'))).toContain('403 player_banned');
    await make.setState(player, 'active');
    expect(await later(() => client.get('/v1/players/me'))).toContain('200');
  });

  test('a sign-in is signed with a secret that was replaced meanwhile', async () => {
    const player = await make.player();
    const instance = await admitted(player.accessToken);
    await sql`update platform.signing_secret set secret = default`.execute(api.database);
    vi.advanceTimersByTime(10_000);
    const { accessToken } = await ok(refresh(instance, player));
    expect(await read(api, accessToken)).toBe('200');
  });

  test('an instance that gets busy goes back to reading the facts, and to plain statements', async () => {
    const instance = await admitted(make.server.key);
    vi.advanceTimersByTime(10_000);
    api.calls.length = 0;
    for (let sent = 0; sent < 25; sent++) await read(instance, make.server.key);
    const count = (word) => api.calls.filter((call) => call.includes(word)).length;
    expect([count('check_caller'), count('credential_facts'), api.calls.length]).toEqual([20, 1, 26]);
  });
});

test('a wave of sign-outs too large for one result is obeyed to the last', async () => {
  const { id, accessToken } = await make.player();
  await sql`insert into platform.sessions (player_id, expires_at, ended_at)
            select ${id}, now(), now() from generate_series(1, 12000)`.execute(api.database);
  const last = await make.player();
  await ok(last.post('/v1/auth/logout'));
  expect(await read(api, last.accessToken)).toBe('401 session_ended');
  expect([await read(api, accessToken), await read(api, make.server.key)]).toEqual(['200', '200']);
});
