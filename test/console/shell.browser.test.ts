import { expect, test } from 'vitest';
import { ADMIN_KEY } from '../support/api.ts';
import { ok } from '../support/http.ts';
import { MARKUP, PHONE, startConsole } from './support.ts';

const { api, open, newKey } = await startConsole();
const regionNames = async () =>
  (await ok(api.admin.get('/v1/regions?limit=100'))).items.map(({ name }) => name);

test('a form keeps its input beside the error, and a deletion names what it destroys', async () => {
  const { page, press, fill, shows, errorOf, check } = await open('/regions');
  await shows('No regions yet');
  await press('Create region');
  await fill({ Name: MARKUP });
  await press('Create region');
  await shows('Region created');
  await check('regions');

  await press('Create region');
  await fill({ Name: MARKUP });
  await press('Create region');
  expect(await errorOf('Name')).toBe('Another region has this name.');
  expect(await page.getByLabel('Name').inputValue()).toBe(MARKUP);
  await check('region-taken');
  await press('Cancel');

  await press(`Delete the region ${MARKUP}`);
  await page.getByRole('dialog', { name: `Delete the region ${MARKUP}?` }).waitFor();
  await press('Delete');
  await shows('No regions yet');
  expect(await regionNames()).toEqual([]);
});

test('signing in explains a wrong key, keeps the link, survives a reload, and puts the key in no address', async () => {
  const { page, signIn, errorOf, shows, press, check } = await open('/regions?from=mail', { key: null });
  const addresses = [];
  page.on('request', (request) => addresses.push(request.url()));
  for (const [key, reason] of [
    ['gok_0123456789012345678901234567890123456789', /not known/],
    [await newKey('server', 'Race server'), /“Race server” is a server key/],
    ['ключ', /not known/],
  ]) {
    await signIn(key);
    await expect.poll(() => errorOf('Key')).toMatch(reason);
  }
  await check('sign-in');

  await signIn(` "${ADMIN_KEY}"\u200b `);
  await shows('Create region');
  await page.reload();
  await shows('Create region');
  expect([page.url(), await page.title()]).toEqual([
    `${api.url}/console/regions?from=mail`,
    'Regions · GameOn',
  ]);
  expect(addresses.join()).not.toContain(ADMIN_KEY);

  await press('Sign out');
  await page.reload();
  await shows('Sign in to the console');
  expect(await page.evaluate(() => JSON.stringify([sessionStorage, localStorage]))).not.toContain(ADMIN_KEY);
});

test('a support key on a phone is offered no set-up, and is signed out once it is revoked', async () => {
  const key = await newKey('support');
  const { page, press, follow, goTo, shows, check } = await open('/keys', { key, device: PHONE });
  await shows('Your key may not open this page');
  await goTo('/players/99999');
  await shows('There is no player 99999');
  expect(await page.getByText('Try again').count()).toBe(0);
  await goTo('/nowhere');
  await shows('There is no page at this address');
  await press('Menu');
  await check('menu');
  expect(await page.getByRole('navigation').getByRole('link').allTextContents()).not.toContain('Keys');
  await follow('Regions');
  await shows('No regions yet');
  expect(await page.getByRole('main').getByRole('button').count()).toBe(0);

  await ok(api.admin.delete(`/v1/keys/${(await ok(api.as(key).get('/v1/keys/current'))).id}`));
  await goTo('/players');
  await shows('has been revoked');
});

test('a write waits for a waking database and is sent once, and then an idle tab sends nothing', async () => {
  const { page, press, fill, shows } = await open('/regions');
  await page.clock.install();
  const posts = [];
  await page.route('**/v1/regions', (route) => posts.push(route));
  await press('Create region');
  await fill({ Name: 'Oceania' });
  await page.getByRole('dialog').getByRole('button', { name: 'Create region' }).dblclick();
  await page.getByLabel('Name').press('Enter');
  await page.clock.fastForward(4000);
  await shows('Waking the database');
  expect(posts).toHaveLength(1);

  const json = { code: 'database_unavailable', detail: 'The database is waking.' };
  await posts[0].fulfill({ status: 503, headers: { 'Retry-After': '0' }, json });
  await expect.poll(() => posts, { timeout: 30_000 }).toHaveLength(2);
  await posts[1].continue();
  await page.getByRole('cell', { name: 'Oceania', exact: true }).waitFor();
  await page.getByText('Waking the database').waitFor({ state: 'detached' });
  expect(await regionNames()).toEqual(['Oceania']);

  const sent = [];
  page.on('request', (request) => sent.push(new URL(request.url()).pathname));
  await page.clock.fastForward('02:00:00');
  await page.evaluate(() => {
    for (const type of ['visibilitychange', 'focus', 'offline', 'online'])
      window.dispatchEvent(new Event(type));
  });
  await page.clock.fastForward('02:00:00');
  await page.evaluate(() => fetch('/health'));
  expect(sent).toEqual(['/health']);
});

test('the keyboard reaches a form and comes back, and a page of a list survives reload and Back', async () => {
  for (let number = 10; number < 40; number++)
    await ok(api.admin.post('/v1/regions', { name: `Zone ${number}` }));
  const { page, press, shows, faults } = await open('/regions');
  await page.reload();
  await shows('Zone 10');
  for (const key of ['Tab', 'Enter', 'Tab', 'Enter']) await page.keyboard.press(key);
  await page.getByLabel('Name').and(page.locator(':focus')).waitFor();
  await page.keyboard.press('Escape');
  await page
    .getByRole('main')
    .getByRole('button', { name: 'Create region' })
    .and(page.locator(':focus'))
    .waitFor();

  await press('Switch between light and dark');
  await press('Next');
  await shows('Zone 39');
  await page.reload();
  await shows('Zone 39');
  expect(await page.locator('html').getAttribute('data-mantine-color-scheme')).toBe('dark');
  await page.goBack();
  await shows('Zone 10');
  expect(faults).toEqual([]);
});

test('a form that is sent again after its answer was lost acts once', async () => {
  const reference = 'LOSTANSWER';
  await ok(api.admin.post('/v1/games', { reference, name: 'Lost', url: 'https://example.com' }));
  const { page, press, fill, shows } = await open(`/games/${reference}/seasons`);
  const keys = [];
  await page.route('**/v1/games/*/seasons', async (route) => {
    keys.push(route.request().headers()['idempotency-key']);
    const response = await route.fetch();
    await route.fulfill(keys.length === 1 ? { status: 500, body: 'Gateway error' } : { response });
  });
  await press('Create season');
  await fill({ Name: 'Spring', Starts: '2040-03-01T00:00', Ends: '2040-06-01T00:00' });
  await press('Create season');
  await shows('HTTP 500');
  await press('Create season');
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  expect(keys).toEqual([expect.any(String), keys[0]]);
  expect((await ok(api.admin.get(`/v1/games/${reference}/seasons`))).items).toHaveLength(1);
});
