import { Webhook } from 'standardwebhooks';
import { expect, test } from 'vitest';
import { PRIVATE, startReceiver, until } from '../functions/platform/webhooks/receivers.ts';
import { ok } from '../support/http.ts';
import { MARKUP, startConsole } from './support.ts';

// One story, from an empty deployment: each test builds on those before it.
const { api, open, newKey } = await startConsole({ environment: PRIVATE });
const { admin } = api;
const { page, press, fill, follow, shows, errorOf, check, goTo } = await open('/games', {
  outlivesTest: true,
});
const GAME = '/v1/games/MOONRACE01';

const read = (path) => ok(admin.get(path));
const itemsOf = async (path) => (await read(path)).items;
const dialog = page.getByRole('dialog');
const tick = (label) => page.getByRole('checkbox', { name: label, exact: true }).click();
const choose = (label, option) => page.getByLabel(label, { exact: true }).selectOption({ label: option });

async function finish(button) {
  await press(button);
  await dialog.waitFor({ state: 'detached' });
}

test('a game is created, and an edit leaves alone what somebody else has changed', async () => {
  await shows('No games yet');
  await check('no-games');
  await follow('a region');
  await press('Create region');
  await fill({ Name: 'Europe' });
  await finish('Create region');

  await follow('Games');
  await press('Create game');
  await fill({ Name: 'Moon Race', Reference: 'moon', Website: 'https://example.com/moon' });
  await press('Create game');
  expect(await errorOf('Reference')).toContain('exactly 10');
  await fill({ Reference: ' moonrace01 ' });
  await finish('Create game');

  await fill({ 'Seconds for a turn': 5 });
  await press('Save');
  expect(await errorOf('Seconds for a turn')).toBe('Must be at least 10');
  await tick('Players run multiplayer matches');
  await ok(admin.patch(GAME, { rated: true }));
  await fill({ 'Seconds for a turn': '3,600', 'Hours until a match is abandoned': '1,500' });
  await press('Save');
  expect(await errorOf('Hours until a match is abandoned')).toContain('no separator');
  await check('game-settings');
  await fill({ 'Hours until a match is abandoned': '1,5' });
  await press('Save');
  await shows('Changes saved');
  expect(await read(GAME)).toMatchObject({
    rated: true,
    clientMatches: true,
    turnSeconds: 3600,
    abandonAfterHours: 1.5,
  });
});

test('a new resource does not replace one that has its key', async () => {
  await follow('Offers');
  await follow('Go to resources');
  await press('Create resource');
  await fill({ Name: 'Coins', Key: 'coins', 'Most that players can grant themselves a day': 500 });
  await finish('Create resource');

  await press('Create resource');
  await choose('Kind', 'Counter');
  await fill({ Name: MARKUP, Key: '..' });
  await press('Create resource');
  expect(await errorOf('Key')).toContain('1 to 64');
  await fill({ Key: 'COINS' });
  await press('Create resource');
  expect(await errorOf('Key')).toBe('This game already has a resource coins.');
  await check('resource-form');
  await fill({ Key: 'run.metres' });
  await finish('Create resource');

  await press('Edit the resource Coins');
  await fill({ 'Most that a player can hold': '10 000' });
  await finish('Save');
  expect(await itemsOf(`${GAME}/resources`)).toEqual([
    { key: 'coins', name: 'Coins', kind: 'currency', max: 10_000, clientGrantsPerDay: 500 },
    { key: 'run.metres', name: MARKUP, kind: 'counter', max: null, clientGrantsPerDay: 0 },
  ]);
});

test('an offer keeps the seconds that its form does not show, and a half-typed time is refused', async () => {
  await follow('Offers');
  await press('Create offer');
  await fill({ Name: 'Daily', Key: 'daily' });
  await press('Grants: add a resource');
  await fill({ 'Grants: amount 1': 50 });
  await choose('Limit applies', 'Each day');
  await press('Create offer');
  expect(await errorOf('Limit')).toContain('required');
  await fill({ Limit: 1 });
  await page.getByLabel('Closes (optional)').press('1');
  await press('Create offer');
  expect(await errorOf('Closes (optional)')).toContain('not complete');
  await check('offer-form');
  await fill({ 'Closes (optional)': '2090-01-01T12:00' });
  await finish('Create offer');
  const [{ key, remaining, ...daily }] = await itemsOf(`${GAME}/offers`);
  expect(daily).toMatchObject({ price: {}, grants: { coins: 50 }, limit: 1, limitPer: 'day' });

  const exact = await ok(
    admin.put(`${GAME}/offers/${key}`, { ...daily, startsAt: '2020-01-01T00:00:07.5Z' }),
  );
  await page.reload();
  await press('Edit the offer Daily');
  await fill({ Name: 'Gift' });
  await finish('Save');
  expect(await itemsOf(`${GAME}/offers`)).toEqual([{ ...exact, name: 'Gift' }]);
});

test('a badge follows a counter, and a season that has begun can be renamed', async () => {
  await follow('Badges');
  await press('Create badge');
  await fill({ Name: 'Far', 'Image URL': 'https://example.com/far.png', Threshold: 1000 });
  await choose('Earned by', `${MARKUP} (run.metres)`);
  await press('Grants: add a resource');
  await check('badge-form');
  await finish('Create badge');
  await press('Edit the badge Far');
  await fill({ Threshold: 900 });
  await finish('Save');
  expect(await itemsOf(`${GAME}/badges`)).toMatchObject([
    { counter: 'run.metres', threshold: 900, grants: { coins: 1 } },
  ]);

  await follow('Seasons');
  await press('Create season');
  await fill({ Name: 'First', Starts: '2020-01-01T00:00', Ends: '2019-01-01T00:00' });
  await press('Create season');
  expect(await errorOf('Ends')).toContain('must be later');
  await fill({ Ends: '2090-01-01T00:00' });
  await finish('Create season');
  await press('Edit the season First');
  await fill({ Name: 'Spring' });
  await finish('Save');
  await check('seasons');
  expect(await itemsOf(`${GAME}/seasons`)).toMatchObject([{ name: 'Spring', state: 'running' }]);
});

test('a board has rewards, and its entries are read by period', async () => {
  await follow('Boards');
  await press('Create board');
  await fill({ Name: 'Fastest lap', Key: 'lap.time', Decimals: 2, 'Lowest score accepted': '20.5' });
  await choose('Order', 'Lowest first');
  await tick('Day');
  await press('Add a reward');
  await press('Grants: add a resource');
  await press('Grants: add a resource');
  await choose('Grants: resource 2', 'Coins');
  await press('Create board');
  expect(await errorOf('Grants: resource 2')).toBe('This resource is listed twice.');
  await check('board-form');
  await press('Grants: remove row 1');
  await fill({ 'Grants: amount 1': 100, 'Up to rank': 3 });
  await finish('Create board');
  expect(await itemsOf(`${GAME}/boards`)).toMatchObject([
    { rewards: [{ period: 'day', upToRank: 3, grants: { coins: 100 } }] },
  ]);

  const ada = await ok(
    admin.post('/v1/players', { username: 'Ada', email: 'ada@example.com', region: 'Europe' }),
  );
  await ok(admin.post(`${GAME}/boards/lap.time/scores`, { playerId: ada.id, score: 61.5 }));
  await follow('Fastest lap');
  await press('Edit the board Fastest lap');
  await fill({ Decimals: 3 });
  await press('Save');
  expect(await errorOf('Decimals')).toContain('has entries');
  await fill({ Decimals: 2, Key: 'lap' });
  await tick('Anyone can read it, without signing in');
  const rewards = [{ period: 'day', upToRank: 5, grants: { coins: 20 } }];
  await ok(admin.patch(`${GAME}/boards/lap.time`, { rewards }));
  await finish('Save');
  expect(await read(`${GAME}/boards/lap`)).toMatchObject({
    order: 'lowest',
    periods: ['all', 'day'],
    min: 20.5,
    public: true,
    rewards,
  });

  await choose('Period', 'Day');
  await press('Earlier');
  await shows('No entries in this period');
  await page.reload();
  await shows('No entries in this period');
  await press('Later');
  await shows('61.50');
  await check('board');
  await press('Remove Ada from Fastest lap');
  await finish('Remove');
  expect(await itemsOf(`${GAME}/boards/lap/entries`)).toEqual([]);
});

test("config is saved as it was typed, and replaces somebody else's edit only when told to", async () => {
  const stored = async () => (await fetch(`${api.url}${GAME}/config`)).text();
  const mine = '{"seed": 12345678901234567890}';
  await follow('Config');
  await fill({ JSON: '[]' });
  await press('Save');
  expect(await errorOf('JSON')).toContain('must be a JSON object');

  await ok(admin.put(`${GAME}/config`, { lives: 3 }));
  await fill({ JSON: mine });
  await press('Save');
  await shows('"lives": 3');
  await check('config');
  expect(await stored()).toBe('{"lives":3}');
  await tick('Replace their version with mine when I save');
  await press('Save');
  await shows('Config saved');
  expect(await stored()).toBe(mine);
});

test('a provider is edited without losing its other settings', async () => {
  await follow('Providers');
  await press('Create provider');
  await finish('Create provider');
  await press('Create provider');
  await choose('Kind', 'OpenID Connect');
  await fill({ Name: 'Device', Issuer: 'http://127.0.0.1/issuer', Audiences: 'game' });
  await tick('Tokens hold a hashed nonce');
  await press('Create provider');
  expect(await errorOf('Name')).toContain('already turned on');
  await check('provider-form');
  await fill({ Name: 'id' });
  await finish('Create provider');

  await press('Edit the provider id');
  await fill({ Issuer: 'http://127.0.0.1/other' });
  await finish('Save');
  expect(await read('/v1/providers/id')).toMatchObject({
    issuer: 'http://127.0.0.1/other',
    audiences: ['game'],
    hashedNonce: true,
  });
  await press('Turn off the provider id');
  await finish('Turn off');
  expect(await itemsOf('/v1/providers')).toEqual([{ name: 'device', kind: 'device' }]);
});

test('a key is shown once, and works until it is revoked', async () => {
  await follow('Keys');
  await press('Create key');
  await fill({ Name: 'Game servers' });
  await press('Create key');
  await shows('Choose at least one');
  await tick('server');
  await check('key-form');
  await press('Create key');
  const server = api.as(await dialog.getByLabel('Key', { exact: true }).inputValue());
  await finish('Done');
  await ok(server.get(GAME));
  await press('Revoke the key Game servers');
  await finish('Revoke');
  expect((await server.get(GAME)).status).toBe(401);
});

test('a webhook is tested, and a failed delivery is sent again under a new secret', async () => {
  const receiver = await startReceiver(500);
  const secret = () => dialog.getByLabel('Signing secret').inputValue();
  const latest = async () => (await itemsOf('/v1/webhooks/1/deliveries'))[0];
  await follow('Webhooks');
  await page.getByRole('button', { name: 'Create webhook' }).nth(1).click();
  await fill({ URL: receiver.url });
  await tick('match.finished');
  await check('webhook-form');
  await press('Create webhook');
  await page.getByRole('link', { name: receiver.url }).waitFor();
  expect(await secret()).toMatch(/^whsec_/);
  await finish('Done');

  await follow(receiver.url);
  await press('Send a test');
  const { id } = await until(async () => (await latest())?.attempts > 0 && latest());
  await press('Refresh');
  await shows('Failing since');
  await check('webhook');

  await press('Rotate secret');
  await press('Rotate secret');
  const verifier = new Webhook(await secret());
  await finish('Done');
  receiver.answer = 204;
  await press(`Retry delivery ${id}`);
  await until(async () => (await latest()).state === 'delivered');
  const { body, headers } = receiver.requests.at(-1);
  expect(verifier.verify(body, headers)).toMatchObject({ type: 'webhook.test' });

  await press('Pause');
  await press(`Edit the webhook ${receiver.url}`);
  await tick('player.erased');
  await finish('Save');
  expect(await read('/v1/webhooks/1')).toMatchObject({
    paused: true,
    types: ['match.finished', 'player.erased'],
  });
  await press(`Delete the webhook ${receiver.url}`);
  await finish('Delete');
  await shows('No webhooks yet');
});

test('a support key reads the set-up, and is offered no change, keys or webhooks', async () => {
  const support = await open('/games/MOONRACE01', { key: await newKey('support') });
  const buttons = support.page.getByRole('main').getByRole('button');
  expect(await support.page.getByLabel('Seconds for a turn').isDisabled()).toBe(true);
  expect(await buttons.count()).toBe(0);
  const inkOf = (part) =>
    part.evaluate((element) => [getComputedStyle(element).color, getComputedStyle(element).opacity]);
  const ink = await inkOf(support.page.getByRole('heading', { level: 1 }));
  expect(await inkOf(support.page.getByLabel('Website'))).toEqual(ink);
  expect(await inkOf(support.page.getByText('Players must buy the game'))).toEqual(ink);
  const contents = {
    Boards: 'Fastest lap',
    Seasons: 'Spring',
    Resources: 'Currency',
    Offers: 'Gift',
    Badges: 'Far',
    Config: '12345678901234567890',
    Providers: 'Device (guests)',
    Games: 'Everyone',
  };
  for (const [link, text] of Object.entries(contents)) {
    await support.follow(link);
    await support.shows(text);
    expect(await buttons.count(), link).toBe(0);
  }
  expect(await support.page.getByRole('link', { name: /^(Keys|Webhooks)$/ }).count()).toBe(0);
  await support.page.close();
});

test('everything can be deleted again', async () => {
  await goTo('/games?search=sun');
  await shows('No game matches');
  await fill({ 'Find a game': ' RACE' });
  await shows('Moon Race');
  await goTo('/games/moonrace01/boards');
  await press('Delete the board Fastest lap');
  await fill({ 'Type “lap” to confirm': 'lap' });
  await finish('Delete');
  await shows('No boards yet');
  const things = {
    Seasons: 'season Spring',
    Offers: 'offer Gift',
    Badges: 'badge Far',
    Resources: 'resource Coins',
  };
  for (const [tab, thing] of Object.entries(things)) {
    await follow(tab);
    await press(`Delete the ${thing}`);
    await finish('Delete');
    expect(await itemsOf(`${GAME}/${tab.toLowerCase()}`)).toHaveLength(tab === 'Resources' ? 1 : 0);
  }
  await follow('Settings');
  await press('Delete the game Moon Race');
  await fill({ 'Type “moonrace01” to confirm': 'MOONRACE01' });
  await finish('Delete');
  await shows('No games yet');
});
