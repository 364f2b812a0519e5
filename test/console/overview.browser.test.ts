import { expect, test } from 'vitest';
import { loadDemoData } from '../../server/demo.ts';
import { ok } from '../support/http.ts';
import { startConsole } from './support.ts';

const { api, open, newKey } = await startConsole();
const GAME = 'STARDRIFT1';
const sum = (days, name) => days.reduce((total, day) => total + day[name], 0);
const daysAgo = (days) => new Date(Date.now() - days * 86_400_000).toISOString().slice(0, 10);

test('an empty deployment lists the first steps', async () => {
  const { shows, follow, check } = await open();
  await shows('Create a region');
  await check('first-steps');
  await follow('Open regions');
  await shows('No regions yet');
});

test("the overview shows a game's figures for a range, after a first load of under 300 KB", async () => {
  await loadDemoData(api.database);
  const { page, goTo, signIn, pick, press, fill, shows, check } = await open(null, { key: null });
  const requests = [];
  page.on('request', (request) => requests.push(request));
  await goTo('');
  await signIn(await newKey('support'));
  await page.getByRole('slider', { name: 'Revenue, day by day' }).waitFor();
  const sizes = await Promise.all(requests.map((request) => request.sizes()));
  const bytes = sum(sizes, 'responseBodySize') + sum(sizes, 'responseHeadersSize');
  console.info(`The console's first load is ${bytes} bytes in ${requests.length} requests.`);
  expect(bytes).toBeGreaterThan(100_000);
  expect(bytes).toBeLessThan(300_000);
  await check('overview');

  const { name } = await ok(api.admin.get(`/v1/games/${GAME}`));
  await pick('Game', name);
  await page.getByLabel('Range').selectOption('Choose dates');
  const [from, to] = [daysAgo(40), daysAgo(10)];
  // A year that is still being typed stays out of the address.
  await fill({ From: '0020-01-01', To: to });
  await page.waitForURL(({ search }) => search.includes(to));
  expect(page.url()).not.toContain('0020');
  await fill({ From: from });
  await page.waitForURL(({ search }) => search.includes(from) && search.includes(to));
  await page.reload();
  const { items } = await ok(api.admin.get(`/v1/games/${GAME}/statistics/days?from=${from}&to=${to}`));
  const headline = (label) => page.locator(`dt:text-is("${label}") + dd`).textContent();
  expect(await headline('Matches')).toBe(sum(items, 'matches').toLocaleString('en-GB'));
  const returned = sum(items, 'returnedNextDay') / sum(items, 'newPlayers');
  expect(await headline('Back the next day')).toBe(`${Math.round(returned * 100)}%`);

  const chart = page.getByRole('slider', { name: 'Players, day by day' });
  await chart.press('Home');
  expect(await chart.getAttribute('aria-valuetext')).toContain(`Players: ${items[0].players}. New`);
  await press('Show as a table');
  await expect.poll(() => page.getByRole('row').count()).toBe(items.length + 1);
  await check('overview-table');
  await page.goBack();
  await chart.waitFor();

  await goTo(`?game=${GAME}&from=2001-01-01&to=2001-01-31`);
  await shows('Nobody played on these days');
});
