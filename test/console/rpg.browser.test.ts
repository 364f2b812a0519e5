import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { EXAMPLE } from '../../console/rpg/campaigns/campaign-text.ts';
import { activeGame } from '../functions/rpg/fixtures.ts';
import { ok } from '../support/http.ts';
import { MARKUP, startConsole } from './support.ts';

const { api, open, newKey } = await startConsole();
const asMaster = (path) => ok(api.admin.get(path, { 'Game-Master': 'true' }));
const button = (page, name) => page.getByRole('button', { name });
const settled = (page) => page.locator('[aria-busy=true]').first().waitFor({ state: 'detached' });

/** Finds the cell by the coordinates that the picture itself prints along its edges. */
async function clickCell(page, x, y) {
  await settled(page);
  const map = page.getByRole('application', { name: 'Map' });
  await map.scrollIntoViewIfNeeded();
  const point = await map.locator('image').evaluate(
    (image, [x, y]) => {
      const source = decodeURIComponent(image.href.baseVal.split(',')[1]);
      const svg = new DOMParser().parseFromString(source, 'image/svg+xml').documentElement;
      const labels = svg.querySelector('g[font-size="11"]');
      const shift = (group) => group.transform.baseVal[0].matrix;
      const { e: left, f: top } = shift(labels.parentNode).multiply(shift(labels.parentNode.parentNode));
      const find = (value, edge) =>
        [...labels.children].find(
          (text) => text.textContent === String(value) && text.getAttribute(edge) < 0,
        );
      const box = image.getBoundingClientRect();
      const scale = box.width / svg.getAttribute('width');
      return [
        box.left + (left + Number(find(x, 'y').getAttribute('x'))) * scale,
        box.top + (top + Number(find(y, 'x').getAttribute('y')) - 4) * scale,
      ];
    },
    [x, y],
  );
  await page.mouse.click(...point);
}

test('an author fixes a campaign, uploads it, wins a play-test of it, and deletes both', async () => {
  const { page, press, fill, follow, shows, check } = await open('/rpg/campaigns');
  await shows('No campaigns yet');
  await follow('Upload campaign');
  const choose = (text) =>
    page.getByLabel('Campaign file').setInputFiles({
      name: 'cellar.yaml',
      mimeType: 'text/yaml',
      buffer: Buffer.from(`\ufeff# Mine\n${text}`.replaceAll('\n', '\r\n'), 'utf16le'),
    });
  await choose(EXAMPLE.replace('damage', 'damge'));
  await shows('Did you mean "damage"?');
  await press('Line 4, column 28');
  expect(
    await page.evaluate(() => document.activeElement.value.slice(document.activeElement.selectionStart)),
  ).toMatch(/^ {2}Broom/);
  await check('rpg-upload');
  await choose(
    EXAMPLE.replace('hp: 6', 'hp: 1, dexterity: 0')
      .replace('The Cellar', JSON.stringify(MARKUP))
      .replace('items:', 'items:\n  Spare: {}'),
  );
  await shows('1 warning');
  await button(page, /^Upload$/).dblclick();
  await page.getByRole('heading', { name: MARKUP }).waitFor();
  await shows('items.Spare');
  const { items: campaigns } = await ok(api.admin.get('/v1/rpg/campaigns'));
  expect(campaigns).toMatchObject([{ name: MARKUP }]);
  const [file] = await Promise.all([page.waitForEvent('download'), press('Download')]);
  const text = readFileSync(await file.path(), 'utf8');
  expect((await ok(api.admin.post('/v1/rpg/campaigns/check', { text }))).faults).toEqual([]);

  await press('Play-test');
  await page.getByLabel('Players').selectOption('2');
  await fill({ Seed: 'cellar' });
  await press('Start playing');
  await shows('anybody may act');
  const [game] = (await asMaster(`/v1/rpg/games?campaignId=${campaigns[0].id}`)).items;
  expect((await asMaster(`/v1/rpg/games?campaignId=${campaigns[0].id + 1}`)).items).toEqual([]);
  await clickCell(page, 1, 2);
  await shows('Alder moves to (1, 2).');
  await check('rpg-play');

  // The turn passes to Birch, and the address follows it.
  await press('End turn');
  await shows(/^Birch: /);
  await page.reload();
  await shows(/^Birch: /);
  for (const key of ['ArrowDown', 'ArrowRight', 'ArrowRight', 'ArrowRight', 'Enter'])
    await page.getByRole('application').press(key);
  await shows('Birch moves to (5, 2).');

  // A click on a creature walks towards it, or attacks it once it is in reach.
  await clickCell(page, 7, 1);
  await shows(/Birch moves to \(6, /);
  await settled(page);
  await press('End turn');
  await shows('Round 3: Alder to act');
  await settled(page);
  await press('Skip turn');
  await press('Play as Birch');
  await button(page, 'Attack Rat').waitFor();
  await clickCell(page, 7, 1);
  await page.getByRole('heading', { name: 'Victory' }).waitFor();

  expect((await asMaster(`/v1/rpg/games/${game.id}`)).ending).toBe('victory');

  await press(`Delete game ${game.id}`);
  await press('Delete');
  await shows('No RPG games yet');
  await page.goto(`${api.url}/console/rpg/campaigns/${campaigns[0].id}`);
  await button(page, 'Delete the campaign').click();
  await press('Delete');
  await shows('No campaigns yet');
});

test('a real game is watched until nobody is there, and acted in only after a warning', async () => {
  const path = `/v1/rpg${(await activeGame(api)).path}`;
  const { turn } = await asMaster(`${path}/view`);
  const address = `${path.replace('/v1', '')}?as=${turn.discordId}`;
  const { page, press, shows } = await open(address);
  await press('End turn');
  await shows('This is not a play-test');
  const before = await asMaster(`${path}/log`);
  await press('End turn');
  await shows(`${turn.name} ends the turn.`);
  expect(JSON.stringify(before)).not.toContain('ends the turn');
  await page.close();

  const support = await open('/rpg/games', { key: await newKey('support') });
  await support.page.clock.install();
  await support.follow(`Game ${path.split('/').at(-1)}`);
  await support.shows('Updating every 5 seconds');
  await support.check('rpg-watch');
  await support.page.getByLabel('View as').selectOption(turn.discordId);
  await support.shows('Creatures in sight');
  expect(
    await support.page
      .getByRole('main')
      .getByRole('button', { name: /turn|Finish|Delete/ })
      .count(),
  ).toBe(0);
  await ok(api.admin.post(`${path}/actions`, { type: 'roll', dice: '7d13' }, { 'Game-Master': 'true' }));
  await support.page.clock.fastForward(5000);
  await support.shows('7d13');

  await support.page.clock.fastForward('02:00');
  await support.shows('Updates have paused');
  await support.page.evaluate(() => {
    window.requests = 0;
    window.fetch = () => new Promise(() => window.requests++);
  });
  await support.page.clock.runFor(11_000);
  expect(await support.page.evaluate(() => window.requests)).toBe(0);
});
