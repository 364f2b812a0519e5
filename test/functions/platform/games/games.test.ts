import { expect, test } from 'vitest';
import { startApi } from '../../../support/api.ts';
import { allItems, ok, outcome } from '../../../support/http.ts';
import { platformFixtures } from '../../../support/platform.ts';
import { badgeBody } from '../badges/fixtures.ts';
import { multiplayer, openMatch } from '../matches/bodies.ts';

const api = await startApi();
const { admin } = api;
const make = await platformFixtures(api);
const url = 'https://example.com/game';
const create = (fields) =>
  admin.post('/v1/games', { reference: 'UNUSED0000', name: 'Unused', url, ...fields });

test('a game is stored trimmed and composed, with its flags off, and found in any letter case', async () => {
  const { status, body } = await create({ reference: ' StarDrift1 ', name: ' Cafe\u0301 Racer\n' });
  expect(status).toBe(201);
  expect(body).toMatchObject({ reference: 'StarDrift1', name: 'Café Racer', url });
  expect(body).toMatchObject({ requiresPurchase: false, clientScores: false, rated: false });
  expect(await ok(admin.get('/v1/games/sTARdRIFT1'))).toEqual(body);
});

test.each([
  ['reference', 'NINECHARS'],
  ['reference', 'ELEVENCHARS'],
  ['reference', 'WITH-DASH1'],
  ['reference', 'ÉÉÉÉÉÉÉÉÉÉ'],
  ['reference', 1234567890],
  ['name', undefined],
  ['name', '  '],
  ['name', 'x'.repeat(101)],
  ['url', undefined],
  ['url', 'ftp://example.com'],
  ['url', 'example.com'],
  ['rated', 'yes'],
])('a game whose %s is %j is refused, naming the field', async (field, value) => {
  const { status, body } = await create({ [field]: value });
  expect([status, body.errors[0].path]).toEqual([400, field]);
});

test('references and names are unique without regard to case or compatibility form', async () => {
  await make.game({ reference: 'Unique0001', name: 'Office' });
  const other = await make.game();
  expect(await outcome(create({ reference: 'uNIQUE0001' }))).toBe('409 game_reference_taken');
  expect(await outcome(create({ name: 'oﬃCE' }))).toBe('409 game_name_taken');
  expect(await outcome(admin.patch(other.path, { name: 'OFFICE' }))).toBe('409 game_name_taken');
});

test('games are found by any part of their name or reference, however it is typed', async () => {
  await ok(create({ reference: 'FINDME0001', name: 'Große Straße' }));
  await ok(create({ reference: 'FINDME0002', name: '100% Orange' }));
  const found = async (search) =>
    (await ok(admin.get(`/v1/games?${new URLSearchParams({ search })}`))).items.map(({ name }) => name);
  expect(await found(' SSE  STRA')).toEqual(['Große Straße']);
  expect(await found('ndMe')).toEqual(['Große Straße', '100% Orange']);
  expect(await found('%')).toEqual(['100% Orange']);
  expect((await admin.get('/v1/games?search=%00')).status).toBe(400);
});

test('a name that grows many times over when folded is stored', async () => {
  const name = Array.from({ length: 100 }, (_, n) => (n % 2 ? 'ﷺ' : String.fromCodePoint(0x3300 + n))).join(
    '',
  );
  expect((await make.game({ name })).name).toBe(name);
});

test('a change touches only the fields given, frees the old name and never the reference', async () => {
  const { path, ...game } = await make.game({ name: 'Before', rated: true });
  expect(await ok(admin.patch(path, {}))).toEqual(game);
  const changes = { name: 'After', clientScores: true };
  expect(await ok(admin.patch(path, changes))).toEqual({ ...game, ...changes });
  expect(await ok(admin.patch(path, { rated: false }))).toEqual({ ...game, ...changes, rated: false });
  expect(await outcome(admin.patch(path, { reference: 'ANOTHER001' }))).toBe('400 invalid_request');
  expect((await make.game({ name: 'before' })).name).toBe('before');
});

test('an unused game is deleted with its badges, and its reference is free again', async () => {
  const { path, reference } = await make.game();
  await ok(admin.post(`${path}/badges`, badgeBody(1)));
  expect(await outcome(admin.delete(path))).toBe('204');
  expect(await outcome(admin.get(path))).toBe('404 game_not_found');
  await make.game({ reference });
  expect(await allItems(admin, `${path}/badges`)).toEqual([]);
});

test('a game in use is not deleted, and the answer says why', async () => {
  const [bought, played, voided] = [await make.game(), await make.game(), await make.game()];
  const player = await make.player();
  await ok(admin.post(`${bought.path}/purchases`, { playerId: player.id, price: '1' }));
  await make.finishedMatch(played, [player, 1]);
  await ok(admin.delete(await openMatch(admin, voided, multiplayer([]))));
  expect(await outcome(admin.delete(bought.path))).toBe('409 game_has_purchases');
  expect(await outcome(admin.delete(played.path))).toBe('409 game_has_matches');
  expect(await outcome(admin.delete(voided.path))).toBe('409 game_has_matches');
});

test.each([
  ['GET', ''],
  ['PATCH', '', { name: 'Nothing' }],
  ['DELETE', ''],
  ['GET', '/statistics'],
  ['GET', '/purchases'],
  ['POST', '/purchases', { playerId: 1, price: '1' }],
  ['PUT', '/purchases/999/refund'],
  ['GET', '/badges'],
  ['POST', '/badges', badgeBody(1)],
  ['GET', '/badges/999'],
  ['PATCH', '/badges/999', { threshold: 1 }],
  ['DELETE', '/badges/999'],
  ['GET', '/matches'],
  ['POST', '/matches', multiplayer([])],
  ['GET', '/matches/1'],
  ['PUT', '/matches/1/state', { state: 'finished' }],
  ['DELETE', '/matches/1'],
])('%s of an unknown game%s says that the game is unknown', async (method, rest, body) => {
  expect(await outcome(admin.send(method, `/v1/games/NOSUCHGAME${rest}`, body))).toBe('404 game_not_found');
});
