import { describe, expect, test } from 'vitest';
import { startApi } from '../support/api.ts';
import { operations } from '../support/contract.ts';
import { ok, outcome } from '../support/http.ts';
import { startMailbox } from '../support/mailbox.ts';
import { platformFixtures } from '../support/platform.ts';
import { quietly } from '../support/quiet.ts';
import { allSamples } from './samples.ts';

const api = await startApi((await startMailbox()).environment);
const make = await platformFixtures(api);
const samples = allSamples(api, make);

const keys = {
  server: make.server,
  sessions: await make.key('sessions'),
  rpg: await make.key('rpg'),
  support: await make.key('support'),
  admin: await make.key('admin'),
};

const [banned, signedOut, stranger] = await make.players(3);
const revokedKey = await make.key('admin');
await make.setState(banned, 'banned');
await ok(signedOut.post('/v1/auth/logout'));
await ok(api.admin.delete(`/v1/keys/${revokedKey.id}`));
// A key that an instance has never seen costs a call, once.
for (const key of Object.values(keys)) await key.get('/v1/regions');
const neverAdmitted = [
  [api.anonymous, '401 unauthenticated'],
  [api.as('a-key-that-nobody-ever-made-0123456789'), '401 unauthenticated'],
  [revokedKey, '401 unauthenticated'],
  [signedOut, '401 session_ended'],
  [banned, '403 player_banned'],
];

const auditLog = api.database.selectFrom('platform.auditEntries').select(['id', 'action', 'keyId']);
const isCredentialRefresh = (sql) => sql.includes('credential_facts');

test('every operation in the document has a sample, and every sample an operation', () => {
  expect(Object.keys(samples).sort()).toEqual(operations.map(({ operationId }) => operationId).sort());
});

describe.each(operations)('$method $path', ({ operationId, method, path, parameters, responses }) => {
  const { who, calls = 1, warmUp, prepare } = samples[operationId] ?? {};
  const allowed = who?.split(' ') ?? [];
  // Support reads whatever a server or a bot reads. Polling the queue is a write.
  const isKeysRead = method === 'GET' && operationId !== 'pollQueue' && /server|rpg/.test(who);
  if (isKeysRead && !allowed.includes('support')) allowed.push('support');

  test(`succeeds for ${who}, within ${calls} database calls on a quiet instance`, async () => {
    for (const kind of allowed) {
      const owner = await make.player();
      const client =
        kind === 'player' ? await make.player() : { ...keys, owner, public: api.anonymous }[kind];
      const request = await prepare(owner, kind);
      if (warmUp) await client.send(method, ...request);
      const lastLogged = (await auditLog.orderBy('id', 'desc').limit(1).executeTakeFirst())?.id ?? 0;
      api.calls.length = 0;

      const answer = await quietly(() => outcome(client.send(method, ...request)));
      expect(answer, kind).toBe(Object.keys(responses)[0]);
      // With no statement to carry it, the check of a credential is a call of its own.
      const allowance = kind === 'public' ? calls : Math.max(calls, 1);
      expect(api.calls.length, api.calls.join('\n')).toBeLessThanOrEqual(allowance);

      const changesIdentity = /linkIdentity$/.test(operationId);
      const needsStaff =
        changesIdentity || allowed.includes('support') || !/server|sessions|rpg|public/.test(who);
      const isLogged = method !== 'GET' && needsStaff && (kind === 'admin' || kind === 'support');
      const logged = await auditLog.where('id', '>', lastLogged).execute();
      expect(logged.map(({ action, keyId }) => [action, keyId])).toEqual(
        isLogged ? [[operationId, client.id]] : [],
      );
    }
  });

  if (parameters?.some(({ name }) => name === 'Idempotency-Key')) {
    test('stores its answer under an Idempotency-Key at no further call, and gives it again', async () => {
      const owner = await make.player();
      const client = keys[allowed[0]] ?? owner;
      const [url, body, headers] = await prepare(owner);
      const send = () => ok(client.send(method, url, body, { ...headers, 'Idempotency-Key': operationId }));
      api.calls.length = 0;
      const first = await send();
      const own = api.calls.filter((sql) => !isCredentialRefresh(sql));
      expect(own.length, own.join('\n')).toBeLessThanOrEqual(calls);
      expect(own.at(-1)).toContain('platform.store_answer');
      expect(JSON.stringify(first), 'a time whose column is not named …_at').not.toMatch(
        /T[\d:.]+[+-]\d\d:\d\d"/,
      );
      expect(await send()).toEqual(first);
    });
  }

  if (who === 'public') return;

  test('is refused to everyone else', async () => {
    const owner = await make.player();
    const request = await prepare(owner);
    for (const [client, refusal] of neverAdmitted)
      expect(await outcome(client.send(method, ...request))).toBe(refusal);

    for (const [kind, client] of Object.entries({ ...keys, owner, player: stranger })) {
      if (allowed.includes(kind) || (kind === 'owner' && allowed.includes('player'))) continue;
      expect(await outcome(client.send(method, ...request)), kind).toMatch(
        /^403 |^404 (conversation|party)_not_found/,
      );
    }
  });

  if (!path.startsWith('/v1/rpg/games')) return;

  test('needs to know whom the bot acts for, and is closed to a user outside the game', async () => {
    const [url, body, headers] = await prepare();
    const sendAs = (actor) => outcome(keys.rpg.send(method, url, body, actor));
    const outsider = { 'Discord-User-Id': '9007199254740993' };
    for (const actor of [{}, { ...outsider, 'Game-Master': 'true' }, { 'Discord-User-Id': 'isolde' }])
      expect(await sendAs(actor)).toBe('400 invalid_request');

    if (!path.includes('{id}')) return;
    expect(await sendAs(outsider)).toBe(
      headers['Game-Master'] ? '403 game_master_only' : '404 rpg_game_not_found',
    );
  });
});

test('a burst of requests shares one refresh of the revocations', async () => {
  const player = await make.player();
  await make.key('rpg');
  api.calls.length = 0;
  const started = Date.now();
  await Promise.all(Array.from({ length: 40 }, () => ok(player.get('/v1/players/me'))));

  const refreshes = api.calls.filter(isCredentialRefresh).length;
  expect(api.calls.length - refreshes).toBe(40);
  expect(refreshes).toBeGreaterThanOrEqual(1);
  expect(refreshes).toBeLessThanOrEqual(1 + (Date.now() - started) / 3000);
});
