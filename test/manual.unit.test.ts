import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { globSync } from 'tinyglobby';
import { expect, test } from 'vitest';

const PAGES = globSync(['README.md', '{client,console}/README.md', 'docs/*.md']);
const read = (page) => readFileSync(page, 'utf8');

/** As GitHub makes them from headings. */
const anchorsOf = (page) =>
  [...read(page).matchAll(/^#+ (.*?)\r?$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

const links = PAGES.flatMap((page) =>
  [...read(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].map(([, path, anchor]) => ({
    page,
    target: path ? join(dirname(page), path) : page,
    anchor,
  })),
);

test('every link in the manual leads to a file, and to a heading that it has', () => {
  expect(links.length).toBeGreaterThan(100);
  expect(
    links.filter(
      ({ target, anchor }) => !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor)),
    ),
  ).toEqual([]);
});

test('the README links to every page', () => {
  const linked = links.filter(({ page }) => page === 'README.md').map(({ target }) => target);
  expect(globSync('docs/*.md').filter((page) => !linked.includes(join(page)))).toEqual([]);
});

test('the manual stays within 25,000 words, code and tables included', () => {
  expect(PAGES.flatMap((page) => read(page).match(/\S+/g)).length).toBeLessThanOrEqual(25_000);
});
