import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { bundle, startFunction } from '../../support/bundles.ts';
import { document } from '../../support/contract.ts';
import { httpEvent } from '../../support/lambda-events.ts';

const folder = bundle('docs');
// No settings at all: it knows of no database.
const docs = await startFunction(folder, {});
afterAll(docs.stop);
const get = (path) => docs.invoke(httpEvent('GET', path));

test('the health check and the home page answer', async () => {
  expect(await get('/health')).toMatchObject({ statusCode: 200, body: '{"status":"ok"}' });
  expect((await get('/')).body).toContain('href="/docs"');
});

test("domino's title page is found even if the gateway sends its final slash here", async () => {
  expect(await get('/domino/')).toMatchObject({ statusCode: 302, headers: { location: '/domino' } });
});

test('the bundle holds the current OpenAPI document', async () => {
  expect(JSON.parse((await get('/openapi.json')).body)).toEqual(document);
});

test("everything that the docs page loads is served, within Lambda's 6 MB", async () => {
  const links = [...(await get('/docs')).body.matchAll(/"(\/docs\/[^"]+)"/g)].map(([, path]) => path);
  expect(links).toHaveLength(3);
  for (const path of links) {
    const result = await get(path);
    expect(result.statusCode).toBe(200);
    expect(Buffer.byteLength(JSON.stringify(result))).toBeLessThan(6_000_000);
  }
  const script = readFileSync('node_modules/swagger-ui-dist/swagger-ui-bundle.js', 'utf8');
  expect((await get('/docs/swagger-ui-bundle.js')).body === script).toBe(true);
});

test('every address of the console gives its page, under a policy with a new nonce', async () => {
  const pages = [];
  for (const path of ['/console', '/console/', '/console/games/A.B/boards']) pages.push(await get(path));
  const policies = pages.map(({ headers }) => headers['content-security-policy']);
  expect(new Set(policies).size).toBe(3);
  for (const policy of policies) expect(policy).toMatch(/^default-src 'none';.*frame-ancestors 'none'/);
  expect(policies.join()).not.toMatch(/unsafe|http|\*/);
  expect((await get('/')).body).toContain('href="/console"');
});

test("the console's files are kept by browsers, gzipped for those that take it, and come with their licences", async () => {
  const [script] = /\/console\/assets\/[^"]+\.js/.exec((await get('/console')).body);
  const gzipped = await docs.invoke(httpEvent('GET', script, { headers: { 'accept-encoding': 'br, gzip' } }));
  expect(gzipped.headers).toMatchObject({
    'content-encoding': 'gzip',
    'cache-control': expect.stringContaining('immutable'),
  });
  expect(gunzipSync(Buffer.from(gzipped.body, 'base64')).toString() === (await get(script)).body).toBe(true);
  expect((await get('/console/assets/licences.txt')).body).toMatch(/^react-dom .*\n\nMIT License/m);
});

test('a console that is off is neither served nor linked', async () => {
  const without = await startFunction(folder, { GAMEON_CONSOLE: 'false' });
  onTestFinished(without.stop);
  expect((await without.invoke(httpEvent('GET', '/console'))).statusCode).toBe(404);
  expect((await without.invoke(httpEvent('GET', '/'))).body).not.toContain('console');
});

test.each([
  '/v1/nothing',
  '/console/assets/part-OLD.js',
  '/console/assets/..%2Findex.mjs',
  '/docs/index.mjs',
  '/docs/../index.mjs',
])('%s is a 404 problem', async (path) => {
  expect(JSON.parse((await get(path)).body)).toMatchObject({ status: 404, code: 'route_not_found' });
});

test('a wrong setting stops the function from loading, and is named', async () => {
  await expect(startFunction(folder, { GAMEON_ALLOWED_ORIGINS: 'example.com' })).rejects.toThrow(
    'GAMEON_ALLOWED_ORIGINS: must be',
  );
});
