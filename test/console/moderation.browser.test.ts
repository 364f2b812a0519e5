import { expect, test } from 'vitest';
import { disputedMatch } from '../functions/platform/turns/tables.ts';
import { allItems, ok } from '../support/http.ts';
import { platformFixtures } from '../support/platform.ts';
import { MARKUP, startConsole } from './support.ts';

const { api, open, newKey } = await startConsole();
const { admin } = api;
const make = await platformFixtures(api);
const AWKWARD = `${MARKUP} ${'W'.repeat(200)} \u202egnp.exe`;

const [ann, pest] = [await make.player({ username: 'Ann' }), await make.player({ username: 'Pest' })];
const game = await make.game({ name: 'Moon Race' });
await make.finishedMatch(game, [ann, 1], [pest, 999]);
const chat = await ok(ann.post('/v1/conversations', { name: MARKUP, memberIds: [pest.id] }));
const messages = `/v1/conversations/${chat.id}/messages`;
for (const [sender, text] of [
  [ann, 'Good game'],
  [pest, AWKWARD],
  [ann, 'That was uncalled for'],
]) {
  await ok(sender.post(messages, { text }));
}
const report = (fields) => ok(ann.post('/v1/reports', { playerId: pest.id, ...fields }));
const cheating = await report({ reason: 'Impossible score', game: game.reference, match: 1 });
const insult = await report({ reason: AWKWARD, conversationId: chat.id, messageNumber: 2 });

const key = await newKey('support', 'Night shift');

test('support works through the open reports, muting, removing results and banning on the way', async () => {
  const { page, press, fill, follow, shows, errorOf, check } = await open('/reports', { key });
  await shows('Impossible score');
  await check('reports');
  await follow(`Report ${insult.id}`);
  await shows('That was uncalled for');
  const shown = await page.getByRole('list', { name: 'Messages' }).getByRole('listitem').allTextContents();
  expect(shown).toEqual(['Good game', AWKWARD, 'uncalled for'].map((text) => expect.stringContaining(text)));

  await press('Mute');
  await press('Mute');
  await errorOf('Reason');
  await fill({ Reason: AWKWARD });
  await press('Mute');
  await shows('Muted until');
  await press('Delete message 2');
  await press('Delete');
  await shows('Message deleted');
  await check('report');
  expect((await allItems(ann, messages))[1].text).toBeNull();

  await fill({ Note: 'Muted for a day' });
  await press('Close and go to next');
  await page.getByRole('heading', { name: `Report ${cheating.id}` }).waitFor();
  expect(await page.getByLabel('Note').inputValue()).toBe('');
  expect(await ok(admin.get(`/v1/reports/${insult.id}`))).toMatchObject({
    state: 'closed',
    note: 'Muted for a day',
  });

  await press('Remove results of Pest in Moon Race');
  await press('Remove results');
  await shows('Results removed');
  expect(await allItems(admin, `${game.path}/leaderboard`)).toMatchObject([{ playerId: ann.id }]);

  await press('Ban');
  await fill({ Reason: 'Cheating' });
  await page.getByLabel('Length').selectOption('7 days');
  await check('ban');
  await press('Ban');
  await press('Lift ban');
  await shows('Ban lifted');
  await press('Lift mute');
  await shows('Mute lifted');
  const sanctions = await allItems(admin, `/v1/players/${pest.id}/sanctions`);
  const daysOf = ({ from, until }) => Math.round((Date.parse(until) - Date.parse(from)) / 86_400_000);
  expect(sanctions.map((each) => [each.kind, daysOf(each), each.liftedAt !== null])).toEqual([
    ['ban', 7, true],
    ['mute', 1, true],
  ]);

  await press('Close and go to next');
  await shows('No open reports');
});

test('support finds a dispute without knowing its game, and accepts one claim', async () => {
  const path = await disputedMatch(api, make);
  const [, second] = (await ok(admin.get(path))).players;
  const { page, press, follow, shows, check } = await open('/reports', { key });
  await follow('Disputes');
  await follow('Match 1');
  await shows(`${second.username}: 1`);
  await check('match');
  await press(`Accept the claim of ${second.username}`);
  await press('Settle');
  await shows('No disputes');
  expect(await ok(admin.get(path))).toMatchObject({
    state: 'finished',
    players: [{ score: 0 }, { score: 1 }],
  });
  expect(await page.getByRole('link', { name: 'Audit log' }).count()).toBe(0);
});

test('an admin reads what one key did to one player, in words', async () => {
  const { page, pick, shows, check } = await open('/audit');
  await shows('Created a region');
  await check('audit');
  await page.getByLabel('By', { exact: true }).selectOption('Night shift');
  await pick('Player', 'Pest', 'pes');
  await page.waitForURL(/player=/);
  await page.reload();
  await expect
    .poll(() => page.locator('tbody td:first-child').allTextContents(), { timeout: 30_000 })
    .toEqual([
      'Closed a report',
      'Lifted a mute',
      'Activated the player, lifting any ban',
      'Banned the player',
      "Removed the player's results",
      'Closed a report',
      'Deleted a message',
      'Muted the player',
    ]);
});

test("a game's matches are filtered by player and day, and one is voided", async () => {
  const { path, number } = await make.finishedMatch(game, [await make.player({ username: 'Solo' }), 5]);
  const { page, pick, fill, follow, press, shows, check } = await open(`/games/${game.reference}/matches`, {
    key,
  });
  await shows('Pest');
  await check('game-matches');
  await pick('Player', 'Solo', 'so');
  await page.getByRole('link', { name: 'Pest' }).waitFor({ state: 'detached' });
  await fill({ 'To (UTC)': '2020-01-01' });
  await shows('No match fits');
  await page.goBack();
  await follow(`Match ${number}`);
  await press(`Void match ${number} of Moon Race`);
  await press('Void');
  await shows('Match voided');
  expect((await ok(admin.get(path))).voidedAt).not.toBeNull();
});
