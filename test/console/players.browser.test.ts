import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { boardFixtures } from '../functions/platform/boards/fixtures.ts';
import { ADMIN_KEY } from '../support/api.ts';
import { allItems, ok } from '../support/http.ts';
import { platformFixtures } from '../support/platform.ts';
import { MARKUP, startConsole } from './support.ts';

const { api, open, newKey } = await startConsole();
const { admin } = api;
const make = await platformFixtures(api);
const STEAM_ID = '76561197960287930';
const AWKWARD = `${MARKUP} ${'W'.repeat(200)} \u202egnp.exe`;

const game = await make.game({ name: 'Moon Race' });
const ada = await make.player({
  username: 'Ada',
  email: `${'a'.repeat(60)}@example.com`,
  displayName: '<b>Ada</b>',
});
const bob = await make.player({ displayName: 'Bob the friend' });
const own = `${game.path}/players/${ada.id}`;
await ok(admin.put('/v1/providers/steam', { kind: 'custom' }));
await ok(admin.put(`/v1/players/${ada.id}/identities/steam`, { subject: STEAM_ID }));
await ok(admin.put(`${game.path}/resources/coins`, { name: 'Coins', kind: 'currency' }));
await ok(
  admin.post(`${game.path}/badges`, { name: 'Pilot', threshold: 5, imageUrl: 'https://example.com/p.png' }),
);
await ok((await boardFixtures(api, make).board(game, { name: 'Fastest lap' })).submit(ada, 61));
await make.finishedMatch(game, [ada, 10], [bob, 3]);
await ok(ada.put(`/v1/players/me/friends/${bob.id}`));
await ok(bob.put(`/v1/players/me/friends/${ada.id}`));
await ok(bob.post('/v1/reports', { playerId: ada.id, reason: AWKWARD }));

const EVERY_BYTE = Buffer.from(Array.from({ length: 256 }, (_, byte) => byte));
const TYPE = 'application/x-Moon; level=3';
const saveRequest = (key, options = {}) =>
  fetch(`${api.url}${own}/saves/${key}`, {
    ...options,
    headers: { Authorization: `Bearer ${ADMIN_KEY}`, 'Content-Type': TYPE },
  });
async function stored(key) {
  const response = await saveRequest(key);
  return [Buffer.from(await response.arrayBuffer()), response.headers.get('Content-Type')];
}
for (const body of [EVERY_BYTE, 'corrupt']) await saveRequest('slot1', { method: 'PUT', body });

const key = await newKey('support');

async function downloaded({ page, press }, button) {
  const [file] = await Promise.all([page.waitForEvent('download'), press(button)]);
  return readFile(await file.path());
}

async function chooseFile({ page, press }, buffer) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press('File')]);
  await chooser.setFiles({ name: 'save.txt', mimeType: 'text/plain', buffer });
}

test('support finds a player by a pasted identity, sees everything on one page, and corrects a balance', async () => {
  const { page, press, fill, follow, shows, errorOf, check } = await open('/players', { key });
  await shows(bob.email);
  await fill({ 'Find a player': ` https://steamcommunity.com/profiles/${STEAM_ID}/ ` });
  await page.getByText(bob.email).waitFor({ state: 'detached' });
  await check('players');
  const inFlight = new Set();
  let most = 0;
  await page.route('**/v1/**', async (route) => {
    most = Math.max(most, inFlight.add(route).size);
    const response = await route.fetch();
    inFlight.delete(route);
    await route.fulfill({ response });
  });
  await follow('Ada');
  for (const text of [
    '<b>Ada</b>',
    'Fastest lap',
    'Pilot',
    'slot1',
    'Bob the friend',
    'Match 1',
    STEAM_ID,
    AWKWARD,
  ])
    await shows(text);
  expect(await page.getByText('Changes by staff').count()).toBe(0);
  await check('player');
  await page.unrouteAll({ behavior: 'wait' });
  expect(most, 'requests at once').toBeLessThanOrEqual(4);

  await press('Correct balance');
  await fill({ Change: '-5', Reason: 'Refund' });
  await press('Correct balance');
  expect(await errorOf('Change')).toContain('coins');
  await fill({ Change: '+1,000', Reason: ' ' });
  await press('Correct balance');
  await errorOf('Reason');
  await check('correct-balance');
  await fill({ Reason: MARKUP });
  await page.getByRole('dialog').getByRole('button', { name: 'Correct balance' }).dblclick();
  await shows('Coins: now 1,000');
  expect(await allItems(admin, `${own}/transactions`)).toMatchObject([
    { changes: { coins: 1000 }, reason: MARKUP },
  ]);
});

test('a save is restored from an earlier version and from a file, byte for byte', async () => {
  const tab = await open(`/players/${ada.id}`, { key });
  const { page, press, fill, shows, errorOf, check } = tab;
  await press('Restore the save slot1');
  expect(await downloaded(tab, 'Download version 1 of slot1')).toEqual(EVERY_BYTE);
  await check('restore-save');
  await press('Restore');
  expect(await downloaded(tab, 'Download version 3 of slot1')).toEqual(EVERY_BYTE);
  expect(await stored('slot1')).toEqual([EVERY_BYTE, TYPE]);

  const reversed = EVERY_BYTE.toReversed();
  await press('Restore the save slot1');
  await page.getByRole('radio', { name: 'A file' }).check();
  await chooseFile(tab, Buffer.from(reversed));
  await press('Restore');
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  expect(await stored('slot1')).toEqual([Buffer.from(reversed), TYPE]);

  await press('Upload save');
  await fill({ Key: 'slot1' });
  await chooseFile(tab, EVERY_BYTE);
  await press('Upload save');
  await errorOf('Key');
  await fill({ Key: 'slot2' });
  await press('Upload save');
  await shows('Save uploaded');
  expect(await stored('slot2')).toEqual([EVERY_BYTE, 'text/plain']);
});

test('support tidies an account, resets its password, exports it and erases it', async () => {
  const tab = await open(`/players/${ada.id}`, { key });
  const { page, press, fill, shows, check } = tab;
  await press('Edit');
  await fill({ 'Display name': ' ' });
  await press('Save');
  await shows('Player changed');
  expect(await ok(admin.get(`/v1/players/${ada.id}`))).toMatchObject({ displayName: null, email: ada.email });
  await press('Delete the save slot1 of Ada');
  await press('Delete');
  await shows('Save deleted');
  expect((await saveRequest('slot1')).status).toBe(404);

  await press('Reset password');
  await press('Create reset code');
  const code = await page.getByLabel('Reset code').inputValue();
  await press('Done');
  await ok(api.anonymous.post('/v1/auth/password', { code, password: 'correct horse battery' }));

  expect(JSON.parse(await downloaded(tab, 'Export'))).toEqual(
    await allItems(admin, `/v1/players/${ada.id}/export`),
  );

  await press('Erase Ada');
  await fill({ 'Type “Ada” to confirm': 'Ada' });
  await press('Erase');
  await page.getByRole('heading', { name: `Player ${ada.id}` }).waitFor();
  expect(await ok(admin.get(`/v1/players/${ada.id}`))).toMatchObject({ email: null });
  await check('erased');
  expect(await page.getByText(/This could not be loaded|Not found/).count()).toBe(0);
});
