import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { httpClient, ok, outcome } from '../support/http.ts';
import { spawnServer } from '../support/serve.ts';
import { temporaryFolder } from '../support/temporary-folder.ts';

const readme = readFileSync('README.md', 'utf8');
const [, tour, printed] = /```js\n(.*?)```.*?```text\n(.*?)```/s.exec(readme);

test("a first start has demo data and runs the README's tour, and a restart keeps it all", async () => {
  const folder = temporaryFolder({ 'tour.mjs': tour });
  const settings = { GAMEON_DATA_DIR: join(folder, 'data') };
  const first = await spawnServer(settings);
  expect(first.url, first.output()).toMatch(/^http:\/\/127\.0\.0\.1:/);
  expect(
    await ok(httpClient(first.url, first.adminKey).get('/v1/games/stardrift1/statistics')),
  ).toMatchObject({
    matches: 506,
  });

  const { stdout } = await promisify(execFile)(process.execPath, [
    join(folder, 'tour.mjs'),
    first.adminKey,
    first.url,
  ]);
  expect(stdout).toBe(printed);

  const rival = await spawnServer(settings);
  expect([await rival.ended, rival.output()]).toEqual([
    1,
    expect.stringContaining('in use by another process'),
  ]);

  const login = { login: 'night owl', password: 'correct horse battery' };
  const signIn = async () => (await ok(httpClient(first.url).post('/v1/auth/login', login))).accessToken;
  const [token, endedToken] = [await signIn(), await signIn()];
  await ok(httpClient(first.url, endedToken).post('/v1/auth/logout'));
  const logLine = JSON.parse(
    first
      .output()
      .split('\n')
      .find((line) => line.includes('"/v1/auth/register"')),
  );
  expect(logLine).toMatchObject({ level: 'INFO', status: 201, requestId: expect.any(String) });
  const games = await ok(httpClient(first.url, first.adminKey).get('/v1/games'));
  expect(games.items).toContainEqual(expect.objectContaining({ reference: 'SKYDUEL001' }));
  await first.stop();

  const second = await spawnServer(settings);
  expect(second.adminKey).toBeUndefined();
  expect(await ok(httpClient(second.url, first.adminKey).get('/v1/games'))).toEqual(games);
  expect(second.output()).toContain(`${second.url}/examples/runner`);
  expect(await outcome(httpClient(second.url, endedToken).get('/v1/players/me'))).toBe('401 session_ended');
  const owl = httpClient(second.url, token);
  expect((await ok(owl.get('/v1/players/me/badges'))).items).toMatchObject([{ name: 'Ace' }]);
  expect((await ok(owl.get('/v1/conversations'))).items).toMatchObject([
    { lastMessage: { text: 'Rematch?' } },
  ]);
  await second.stop();
});

test.each([
  [{ GAMEON_ADMIN_KEY: 'much-too-brief' }, 'GAMEON_ADMIN_KEY: must have 32 characters or more'],
  [{ DATABASE_URL: 'postgres://gameon:much-too-brief@127.0.0.1:1/gameon' }, 'ECONNREFUSED'],
])('a start that cannot work says why, and shows no secret: %o', async (settings, reason) => {
  const server = await spawnServer(settings);
  expect(await server.ended).toBe(1);
  expect(server.output()).toContain(reason);
  expect(server.output()).not.toContain('much-too-brief');
});
