import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { ADMIN_KEY, startApi } from '../../../support/api.ts';
import { allItems, ok, outcome } from '../../../support/http.ts';
import { platformFixtures } from '../../../support/platform.ts';
import { everythingStored } from '../auth/accounts.ts';
import { say, startChat } from '../conversations/chats.ts';
import { newSecret, turnOn } from '../identities/guests.ts';

const api = await startApi();
const make = await platformFixtures(api);
const entriesOf = ({ id }) => allItems(api.admin, `/v1/audit?keyId=${id}`);

test('an entry says which key did what to whom, and outlives the key', async () => {
  const [support, player] = [await make.key('support'), await make.player()];
  await ok(support.put(`/v1/players/${player.id}/state`, { state: 'banned', reason: 'Aimbot' }));
  await ok(api.admin.delete(`/v1/keys/${support.id}`));

  const expected = {
    id: expect.any(Number),
    at: expect.any(String),
    keyId: support.id,
    keyName: support.name,
    action: 'setPlayerState',
    playerId: player.id,
    username: player.username,
    details: { id: player.id, state: 'banned', reason: 'Aimbot' },
  };
  expect(await entriesOf(support)).toEqual([expected]);
  expect(await allItems(api.admin, `/v1/audit?playerId=${player.id}`)).toEqual([expected]);
  expect((await ok(api.admin.get('/v1/audit?limit=1'))).items).toMatchObject([
    { keyId: 0, keyName: 'GAMEON_ADMIN_KEY', action: 'revokeKey', playerId: null },
  ]);
});

test('reads, refusals and what a server key could do as well are not logged', async () => {
  const [admin, player, game] = [await make.key('admin'), await make.player(), await make.game()];
  await ok(admin.get(`/v1/players/${player.id}`));
  await ok(admin.post(`${game.path}/purchases`, { playerId: player.id, price: '1' }));
  expect(await outcome(admin.post('/v1/regions', { name: 'Europe' }))).toBe('409 region_name_taken');
  expect(await outcome(admin.delete('/v1/regions/999'))).toBe('404 region_not_found');
  expect(await outcome(admin.put('/v1/players/999/state', { state: 'banned' }))).toBe('404 player_not_found');
  expect(await entriesOf(admin)).toEqual([]);
});

test('a change that cannot be logged does not happen', async () => {
  const player = await make.player();
  const alter = (change) => sql`alter table platform.audit_entries ${sql.raw(change)}`.execute(api.database);
  await alter('add constraint refuses_all check (false) not valid');
  onTestFinished(() => alter('drop constraint refuses_all').then(() => {}));

  // Not through the test client, which would refuse the undocumented status.
  const headers = { authorization: `Bearer ${ADMIN_KEY}`, 'content-type': 'application/json' };
  const send = (method, path, body) => fetch(api.url + path, { method, headers, body: JSON.stringify(body) });
  expect((await send('POST', '/v1/regions', { name: 'Mars' })).ok).toBe(false);
  expect((await send('PUT', `/v1/players/${player.id}/state`, { state: 'banned' })).ok).toBe(false);
  expect(await allItems(api.admin, '/v1/regions')).toHaveLength(2);
  expect((await ok(api.admin.get(`/v1/players/${player.id}`))).state).toBe('active');
});

test('no secret is logged, and erasing a player clears the details about them', async () => {
  const [support, player] = [await make.key('support'), await make.player()];
  const path = `/v1/players/${player.id}`;
  await ok(support.put(`${path}/password`, { password: 'a secret that support chose' }));
  await ok(support.patch(path, { email: 'corrected@example.com' }));
  const { key } = await ok(api.admin.post('/v1/keys', { name: 'Bot', scopes: ['rpg'] }));
  const stored = await everythingStored(api);
  for (const secret of ['support chose', key]) expect(stored).not.toContain(secret);
  expect((await entriesOf(support))[0].details.email).toBe('corrected@example.com');

  await ok(support.delete(path));
  expect((await entriesOf(support)).map(({ action, details }) => [action, details])).toEqual([
    ['erasePlayer', { id: player.id }],
    ['updatePlayer', {}],
    ['setPassword', {}],
  ]);
});

test('support sees what admin sees of a player, and voids a finished match', async () => {
  const [support, player] = [await make.key('support'), await make.player()];
  const path = `/v1/players/${player.id}`;
  expect(await ok(support.get(path))).toEqual(await ok(api.admin.get(path)));
  const match = await make.finishedMatch(await make.game(), [player, 5]);
  expect(await outcome(support.delete(match.path))).toBe('204');
});

test('a closed report and a deleted message are logged under the player whom they concern', async () => {
  const [support, [ann, pest]] = [await make.key('support'), await make.players(2)];
  const chat = await startChat(ann, pest);
  await ok(say(pest, chat, 'You are useless'));
  const report = await ok(ann.post('/v1/reports', { playerId: pest.id, reason: 'Rude' }));
  await ok(support.delete(`/v1/conversations/${chat.id}/messages/1`));
  await ok(support.put(`/v1/reports/${report.id}/state`, { state: 'closed', note: 'Warned them' }));
  await ok(support.patch(`/v1/conversations/${chat.id}`, { name: 'Calm now' }));
  expect(await entriesOf(support)).toMatchObject([
    { action: 'updateConversation', playerId: null },
    { action: 'setReportState', playerId: pest.id, details: { id: report.id, note: 'Warned them' } },
    { action: 'deleteMessage', playerId: pest.id },
  ]);
});

test("an admin key's changes to identities are logged, without the proof or its nonce", async () => {
  const [admin, studio, player] = [await make.key('admin'), await make.key('sessions'), await make.player()];
  await turnOn(api, 'device');
  const path = `/v1/players/${player.id}/identities/Device`;
  await ok(studio.put(path, { proof: newSecret() }));
  await ok(admin.put(path, { proof: newSecret(), nonce: newSecret() }));
  await ok(admin.delete(path));
  const entries = await allItems(api.admin, `/v1/audit?playerId=${player.id}`);
  expect(entries.map(({ keyId, action, details }) => [keyId, action, details])).toEqual([
    [admin.id, 'unlinkIdentity', { id: player.id, name: 'device' }],
    [admin.id, 'linkIdentity', { id: player.id, name: 'device' }],
  ]);
});
