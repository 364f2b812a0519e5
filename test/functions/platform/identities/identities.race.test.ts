import { expect, onTestFinished, test } from 'vitest';
import { startApi, startInstance } from '../../../support/api.ts';
import { playerLock, queuedBehind, tally, times } from '../../../support/crowd.ts';
import { ok, outcome, outcomes } from '../../../support/http.ts';
import { startSlowInstance } from '../../../support/overlap.ts';
import { platformFixtures } from '../../../support/platform.ts';
import { PASSWORD } from '../auth/accounts.ts';
import { startOidcProvider, startSteam } from '../providers/stand-ins.ts';
import { guest, identityOf, newSecret, signIn, turnOn } from './guests.ts';

const api = await startApi();
await platformFixtures(api);
const slow = await startSlowInstance(api);
const [oidc, steam] = [await startOidcProvider(), await startSteam()];
await turnOn(api, 'device');
await turnOn(api, 'tablet');
await turnOn(api, 'id', oidc.settings);
await turnOn(api, 'steam', steam.settings);

const NO_NEW_IDENTITIES = 'lock platform.identities in share mode';
const countPlayers = async () =>
  (await api.database.selectFrom('platform.players').select('id').execute()).length;
const identitiesOf = async ({ id }) => (await ok(api.admin.get(`/v1/players/${id}/identities`))).items;

test.each([
  ['a device', 'device', newSecret(), {}],
  ['a device that names its player', 'device', newSecret(), { username: 'Twin' }],
  ['an ID token', 'id', await oidc.tokenWith({}), {}],
  ['a Steam ticket', 'steam', steam.ticketFor('76561197960287930'), {}],
])('simultaneous first sign-ins by %s make one player', async (_, provider, proof, fields) => {
  const before = await countPlayers();
  const senders = times(5, () => () => signIn(api, provider, proof, fields));
  const answers = await queuedBehind(api, NO_NEW_IDENTITIES, senders);
  expect(await tally(answers)).toEqual({ 200: 5 });
  expect(new Set(answers.map(({ body }) => body.player.id)).size).toBe(1);
  expect(answers.filter(({ body }) => body.created)).toHaveLength(1);
  expect(await countPlayers()).toBe(before + 1);
});

test('of two guests who want one username, one gets it', async () => {
  const senders = times(2, () => () => signIn(api, 'device', newSecret(), { username: 'Wanted' }));
  expect(await tally(await queuedBehind(api, NO_NEW_IDENTITIES, senders))).toEqual({
    200: 1,
    '409 username_taken': 1,
  });
});

test("simultaneous guests cannot pass their address's quota", async () => {
  const environment = { GAMEON_REGISTRATIONS_PER_HOUR: '2', GAMEON_TRUSTED_PROXIES: '127.0.0.1' };
  const limited = await startInstance(api.database, environment);
  onTestFinished(() => limited.close());
  const before = await countPlayers();
  const senders = times(
    5,
    () => () => signIn(limited, 'device', newSecret(), {}, { 'X-Forwarded-For': '203.0.113.1' }),
  );
  const answers = await queuedBehind(api, NO_NEW_IDENTITIES, senders);
  expect(await tally(answers)).toEqual({ 200: 2, '429 too_many_registrations': 3 });
  expect(await countPlayers()).toBe(before + 2);
});

test('of two players who link one identity, one gets it', async () => {
  const proof = newSecret();
  const players = [await guest(api), await guest(api)];
  const senders = players.map((player) => () => player.put(identityOf(player, 'tablet'), { proof }));
  expect(await tally(await queuedBehind(api, NO_NEW_IDENTITIES, senders))).toEqual({
    200: 1,
    '409 identity_taken': 1,
  });
});

test('a first sign-in that overlaps a link finds the linked player', async () => {
  const [player, proof] = [await guest(api), newSecret()];
  const link = slow.send('PUT', identityOf(player, 'tablet'), { proof });
  const answer = await slow.overlap(link, () => ok(signIn(api, 'tablet', proof)));
  expect(answer).toMatchObject({ created: false, player: { id: player.id } });
});

test('two unlinks at once leave one way in', async () => {
  const [player, proof] = [await guest(api), newSecret()];
  await ok(player.put(identityOf(player, 'tablet'), { proof }));
  const answers = await queuedBehind(api, playerLock(player), [
    () => player.delete(identityOf(player, 'device'), { proof: player.secret }),
    () => player.delete(identityOf(player, 'tablet'), { proof }),
  ]);
  expect(await outcomes(answers)).toEqual(['204', '409 last_sign_in']);
  expect(await identitiesOf(player)).toMatchObject([{ provider: 'tablet' }]);
});

test.each([
  [
    'a second identity',
    (player) => player.put(identityOf(player, 'tablet'), { proof: newSecret() }),
    '403 proof_required',
  ],
  [
    'a password',
    (player) => player.put('/v1/players/me/password', { password: PASSWORD }),
    '409 password_changed',
  ],
])('a token alone links nothing just after %s was added', async (_, protect, refusal) => {
  const player = await guest(api);
  const proof = await oidc.tokenWith({ sub: 'latecomer' });
  const [, late] = await queuedBehind(api, playerLock(player), [
    () => protect(player),
    () => player.put(identityOf(player, 'id'), { proof }),
  ]);
  expect(await outcome(late)).toBe(refusal);
});

test('an identity that is being unlinked neither proves anything nor opens a session', async () => {
  const player = await guest(api);
  await ok(player.put(identityOf(player, 'tablet'), { proof: newSecret() }));
  const answers = await queuedBehind(api, playerLock(player), [
    () => api.admin.delete(identityOf(player, 'device')),
    () => player.delete('/v1/players/me', { currentProof: player.currentProof }),
    () => signIn(api, 'device', player.secret, { create: false }),
  ]);
  expect(await outcomes(answers)).toEqual(['204', '403 wrong_proof', '404 identity_not_found']);
});

test('an erasure leaves no identity behind, whatever overlaps it', async () => {
  const player = await guest(api);
  const [erased, linked, signedIn] = await queuedBehind(api, playerLock(player), [
    () => api.admin.delete(`/v1/players/${player.id}`),
    () => api.admin.put(identityOf(player, 'tablet'), { proof: newSecret() }),
    () => signIn(api, 'device', player.secret),
  ]);
  expect(await outcomes([erased, linked])).toEqual(['204', '404 player_not_found']);
  expect(signedIn.body.created).toBe(true);
  expect(await identitiesOf(player)).toEqual([]);
});

test('a provider keeps its kind if its first identity is being added', async () => {
  await turnOn(api, 'new');
  const link = slow.send('PUT', identityOf(await guest(api), 'new'), { proof: newSecret() });
  const change = () => outcome(api.admin.put('/v1/providers/new', oidc.settings));
  expect(await slow.overlap(link, change)).toBe('409 provider_in_use');
});

test('a proof makes no player if its provider is being replaced', async () => {
  await turnOn(api, 'replaced', oidc.settings);
  const proof = await oidc.tokenWith({});
  const replace = slow.send('PUT', '/v1/providers/replaced', steam.settings);
  expect(await slow.overlap(replace, () => outcome(signIn(api, 'replaced', proof)))).toBe(
    '404 provider_not_found',
  );
});
