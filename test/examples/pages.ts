import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';

export const DESKTOP = { viewport: { width: 1280, height: 720 } };
export const PHONE = {
  viewport: { width: 390, height: 780 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};
export const MARKUP = '<img src=x onerror=alert(1)>';

export async function newDevice(browser, device) {
  const context = await browser.newContext(device);
  onTestFinished(() => context.close());
  return context;
}

/** Adds uncaught errors, breaches of the page's policy and requests to other hosts to `faults`. */
export function watchForFaults(page, origin, faults) {
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (line) => /Content Security/.test(line.text()) && faults.push(line.text()));
  page.on('request', (request) => new URL(request.url()).origin === origin || faults.push(request.url()));
}

/** Opens an example in a new tab, and waits for its socket. With `TEST_SCREENSHOTS`, `screenshot` writes to that folder. */
export async function openExample(context, url, faults, beforeLooking = async (_page) => {}) {
  const { origin, pathname } = new URL(url);
  const page = await context.newPage();
  watchForFaults(page, origin, faults);
  await Promise.all([page.waitForEvent('websocket'), page.goto(url)]);
  const hasTouch = await page.evaluate(() => navigator.maxTouchPoints > 0);
  return {
    page,
    press: (name) => page.getByRole('button', { name })[hasTouch ? 'tap' : 'click'](),
    shows: (selector, text) =>
      expect
        .poll(() => beforeLooking(page).then(() => page.locator(selector).allTextContents()), {
          timeout: 30_000,
          interval: 100,
        })
        .toContainEqual(expect.stringMatching(text)),
    async screenshot(name) {
      const folder = process.env.TEST_SCREENSHOTS;
      const file = `${pathname.split('/')[2]}-${name}.png`;
      if (folder) await page.screenshot({ path: join(folder, file), animations: 'disabled' });
    },
  };
}
