import { chromium } from 'playwright-core';
import { afterAll } from 'vitest';

/** Await at the top of a `*.browser.test.ts` file, which runs when `TEST_CHROMIUM` gives the browser's path. */
export async function launchBrowser() {
  // Without a graphics card, Chromium would imitate one. And no page lives long enough to repay optimising it.
  const browser = await chromium.launch({
    executablePath: process.env.TEST_CHROMIUM,
    args: ['--disable-gpu', '--js-flags=--no-turbofan'],
  });
  afterAll(() => browser.close());
  return browser;
}
