import { expect, test, vi } from 'vitest';
import { startApi } from '../../support/api.ts';
import { launchBrowser } from '../../support/browser.ts';
import { operations } from '../../support/contract.ts';

const api = await startApi();
const browser = await launchBrowser();

test('the docs page shows every operation and can call one, loading nothing from elsewhere', async () => {
  const page = await browser.newPage({ viewport: { width: 1000, height: 4000 } });
  // This page takes seconds of CPU, which a busy machine stretches.
  page.setDefaultTimeout(90_000);
  const [origins, errors] = [new Set(), []];
  page.on(
    'request',
    (request) => request.url().startsWith('http') && origins.add(new URL(request.url()).origin),
  );
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));

  await page.goto(api.url);
  const docs = await page.getByRole('link', { name: 'API documentation' }).getAttribute('href');
  await page.goto(`${api.url}${docs}#/Regions/listRegions`);
  await page.locator('.try-out__btn').click();
  await page.locator('.execute').click();
  expect(await page.locator('.live-responses-table').innerText()).toContain('"nextCursor": null');

  // A list this long is drawn only near the part that is in view.
  const shown = new Set();
  await page.evaluate(() => scrollTo(0, 0));
  await vi.waitUntil(
    async () => {
      for (const id of await page.locator('.opblock').evaluateAll((all) => all.map(({ id }) => id)))
        shown.add(id);
      await page.mouse.wheel(0, 2000);
      // The one more is what a webhook receives.
      return shown.size === operations.length + 1;
    },
    { timeout: 90_000, interval: 100 },
  );

  expect([...origins]).toEqual([api.url]);
  expect(errors).toEqual([]);
});
