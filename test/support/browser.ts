import { chromium } from 'playwright-core';
import { afterAll } from 'vitest';

/** Await at the top of a `*.browser.test.ts` file, which runs when `TEST_CHROMIUM` gives the browser's path. */
export async function launchBrowser() {
  // Without a graphics card, Chromium would otherwise imitate one.
  const browser = await chromium.launch({
    executablePath: process.env.TEST_CHROMIUM,
    args: ['--disable-gpu'],
  });
  afterAll(() => browser.close());
  return browser;
}
