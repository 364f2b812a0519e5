import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { expect } from 'vitest';
import { loadDemoData } from '../../server/demo.ts';
import { DESKTOP, newDevice, PHONE, watchForFaults } from '../examples/pages.ts';
import { ADMIN_KEY, startApi } from '../support/api.ts';
import { launchBrowser } from '../support/browser.ts';
import { ok } from '../support/http.ts';

export { MARKUP, PHONE } from '../examples/pages.ts';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** Await at the top of a test file: a server, with the demo data if asked, and one browser. */
export async function startConsole({ demo = false, environment = {} } = {}) {
  const [api, browser] = await Promise.all([startApi(environment), launchBrowser()]);
  if (demo) await loadDemoData(api.database);

  /** Opens a path under /console in a new tab, and signs in there. Null for either leaves that step to the test. */
  async function open(path = '', { key = ADMIN_KEY, device = DESKTOP, outlivesTest = false } = {}) {
    const options = { ...device, reducedMotion: 'reduce', locale: 'en-GB' };
    const context = await (outlivesTest ? browser.newContext(options) : newDevice(browser, options));
    context.setDefaultTimeout(30_000);
    const tab = driverOf(await context.newPage(), api.url);
    if (path !== null) await tab.goTo(path);
    if (key !== null) {
      await tab.signIn(key);
      await tab.page.getByRole('heading', { name: 'Sign in to the console' }).waitFor({ state: 'detached' });
    }
    return tab;
  }

  const newKey = async (scope, name = `A ${scope} key`) =>
    (await ok(api.admin.post('/v1/keys', { name, scopes: [scope] }))).key;
  return { api, browser, open, newKey };
}

function driverOf(page, origin) {
  const faults = [];
  watchForFaults(page, origin, faults);
  /** The open dialog, or else the page. */
  const front = () => page.locator('[role=dialog], body:not(:has([role=dialog]))').last();
  /** An empty screen has its main button twice. */
  const press = (name) => front().getByRole('button', { name, exact: true }).first().click();
  async function fill(values) {
    for (const [label, value] of Object.entries(values)) {
      await front()
        .getByLabel(label, { exact: true })
        .and(page.locator('input, textarea'))
        .fill(String(value));
    }
  }
  return {
    page,
    faults,
    press,
    fill,
    goTo: (path) => page.goto(`${origin}/console${path}`),
    follow: (name) => front().getByRole('link', { name, exact: true }).first().click(),
    shows: (text) => page.getByText(text).filter({ visible: true }).first().waitFor(),
    /** Chooses in a Mantine `Select` or a picker, after typing if `search` is given. */
    async pick(label, option, search = undefined) {
      const input = front().getByLabel(label, { exact: true }).and(page.locator('input'));
      await (search === undefined ? input.click() : input.fill(search));
      await page.getByRole('option', { name: option, exact: true }).click();
    },
    /** The error beside a field, once it has one. */
    async errorOf(label) {
      const input = front().getByLabel(label, { exact: true }).and(page.locator('[aria-invalid=true]'));
      const ids = (await input.getAttribute('aria-describedby')).split(' ');
      return page.locator(`[id="${ids.find((id) => id.endsWith('-error'))}"]`).textContent();
    },
    async signIn(key) {
      await fill({ Key: key });
      await press('Sign in');
    },
    check: (name) => check(page, name, faults),
  };
}

/** Axe is slow, so it sees one theme at one width, unless screenshots are wanted. */
async function check(page, name, faults) {
  const folder = process.env.TEST_SCREENSHOTS;
  const own = page.viewportSize();
  await page.locator('[aria-busy=true]').first().waitFor({ state: 'detached' });
  for (const colorScheme of folder ? ['dark', 'light'] : ['light']) {
    await page.emulateMedia({ colorScheme });
    for (const viewport of [PHONE.viewport, DESKTOP.viewport]) {
      await page.setViewportSize(viewport);
      const where = `${name}-${viewport.width}-${colorScheme}`;
      if (folder) {
        const fullPage = (await page.getByRole('dialog').count()) === 0;
        await page.screenshot({ path: join(folder, `${where}.png`), animations: 'disabled', fullPage });
      }
      const overflow = () =>
        page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);
      await expect.poll(overflow, { message: `${where} scrolls sideways`, timeout: 5000 }).toBe(0);
    }
    expect(await seriousFindings(page), `${name}, ${colorScheme}`).toEqual([]);
  }
  await page.setViewportSize(own);
  expect(faults, name).toEqual([]);
}

async function seriousFindings(page) {
  // Loading axe costs more than running it, so a page keeps it.
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE);
  return page.evaluate(async () => {
    // `region` looks at every element, and its findings are never serious.
    const options = { resultTypes: ['violations'], rules: { region: { enabled: false } } };
    const { violations } = await axe.run(options);
    return violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .flatMap(({ id, nodes }) =>
        nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`),
      );
  });
}
