import { expect, test } from 'vitest';
import { startApi } from '../../../support/api.ts';
import { allItems, ok, outcome } from '../../../support/http.ts';
import { platformFixtures } from '../../../support/platform.ts';
import { boardFixtures } from '../boards/fixtures.ts';

const api = await startApi();
const make = await platformFixtures(api);
const support = await make.key('support');
const STEAM_ID = '76561197960287930';

const ada = await make.player({
  username: "Ada O'Neil",
  email: 'countess@example.com',
  displayName: '#1 Éclair',
});
const bob = await make.player();
await ok(api.admin.put('/v1/providers/valve', { kind: 'custom' }));
await ok(api.admin.put(`/v1/players/${ada.id}/identities/valve`, { subject: STEAM_ID }));

const items = async (path) => (await ok(support.get(path))).items;
const found = async (text) =>
  (await items(`/v1/players?find=${encodeURIComponent(text)}`)).map(({ id }) => id);

test.each([
  ' ADA o’n ',
  '@ada',
  '"Ada O\'Neil"',
  'Countess',
  'Ada Lovelace <Countess@Example.com>,',
  'mailto:countess@example.com?subject=Help',
  'countess@example.com.',
  '#1 éCL',
  `#${ada.id}`,
  `\u202a${STEAM_ID}\u202c\n`,
  `https://steamcommunity.com/profiles/${STEAM_ID}/`,
])('%j finds its player', async (text) => {
  expect(await found(text)).toEqual([ada.id]);
});

test.each(['%', '\u200b', '7656119', '9'.repeat(30), "'"])('%j finds nobody', async (text) => {
  expect(await found(text)).toEqual([]);
});

test('pages list usernames, emails and display names in turn, and each player once', async () => {
  const twins = await make.players(2, { displayName: 'Zed' });
  const byEmail = await make.player({ email: 'zed@example.com' });
  const byAll = await make.player({ username: 'Zedd', email: 'zedd@example.com', displayName: 'Zed' });
  const paged = [];
  let page = { nextCursor: '' };
  while (page.nextCursor !== null) {
    page = await ok(
      support.get(`/v1/players?find=zed&limit=1${page.nextCursor && `&cursor=${page.nextCursor}`}`),
    );
    paged.push(...page.items.map(({ id }) => id));
  }
  expect(paged).toEqual([byAll, byEmail, ...twins].map(({ id }) => id));

  await ok(support.patch(`/v1/players/${twins[0].id}`, { displayName: null }));
  await ok(support.delete(`/v1/players/${twins[1].id}`));
  await make.setState(byAll, 'banned');
  expect(await found('zed')).toEqual([byAll.id, byEmail.id]);
  expect(await items('/v1/players?find=zed&state=banned')).toMatchObject([{ id: byAll.id }]);
});

test('a display name that folds to a very long key is still stored and found', async () => {
  const { id } = await make.player({ displayName: '\ufdfa'.repeat(32) });
  expect(await found('\ufdfa')).toEqual([id]);
});

test('a search within a region is refused, since no index would serve it', async () => {
  expect(await outcome(support.get('/v1/players?find=a&region=Asia'))).toBe('400 invalid_request');
});

test("a player cannot search this way, or list another's games", async () => {
  expect(await outcome(bob.get('/v1/players?find=countess'))).toBe('403 forbidden');
  expect(await outcome(bob.get(`/v1/games?playerId=${ada.id}`))).toBe('403 forbidden');
});

test("support reads a player's games, entries, open sessions and the reports that they made", async () => {
  const [saved, ranked] = [await make.game(), await make.game(), await make.game()];
  await ok(ada.put(`${saved.path}/players/me/saves/slot`, {}));
  const board = await boardFixtures(api, make).board(ranked, { periods: ['all'], decimals: 2 });
  await ok(board.submit(ada, 61.25));
  expect(await items(`/v1/games?playerId=${ada.id}`)).toMatchObject([
    { name: saved.name },
    { name: ranked.name },
  ]);
  expect(await items(`${ranked.path}/players/${ada.id}/entries`)).toMatchObject([
    { period: 'all', startsAt: null, value: 61.25 },
  ]);
  expect(await items(`${saved.path}/players/${ada.id}/entries`)).toEqual([]);

  await ok(ada.post('/v1/reports', { playerId: bob.id, reason: 'Rude' }));
  await ok(bob.post('/v1/reports', { playerId: ada.id, reason: 'Ruder' }));
  expect(await items(`/v1/reports?reporterId=${ada.id}`)).toMatchObject([
    { username: bob.username, reporterUsername: ada.username },
  ]);

  const second = await ok(api.admin.post(`/v1/players/${ada.id}/sessions`));
  await ok(api.as(second.accessToken).post('/v1/auth/logout', {}));
  expect(await allItems(support, `/v1/players/${ada.id}/sessions`)).toHaveLength(1);
});
