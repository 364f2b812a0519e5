import { execFile } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { promisify } from 'node:util';
import { onTestFinished } from 'vitest';
import { httpClient } from '../support/http.ts';
import { QUICK_NODE } from '../support/quick-node.ts';
import { onlySettings, spawnServer } from '../support/serve.ts';
import { administer, databaseUrl } from '../support/template.ts';

export const ADMIN_KEY = 'an-admin-key-for-releases-0123456789';

export function postgresServer() {
  const url = process.env.TEST_DATABASE_URL;
  if (!url) throw new Error('Set TEST_DATABASE_URL to a PostgreSQL superuser, as docs/testing.md says.');
  return url;
}

/** The URL of an empty database, which is dropped after the test. */
export async function emptyDatabase() {
  const name = `gameon_release_${randomBytes(6).toString('hex')}`;
  await administer(postgresServer(), `create database ${name} template template0 encoding 'UTF8'`);
  onTestFinished(async () => {
    await administer(postgresServer(), `drop database ${name} with (force)`);
  });
  return databaseUrl(postgresServer(), name);
}

/** Runs the `gameon` command of a checkout, and gives what it printed. Rejects if it fails. */
export async function gameon(checkout, args, settings) {
  const options = { cwd: checkout, env: onlySettings(settings) };
  const command = [...QUICK_NODE, 'bin/gameon.js', ...args];
  return (await promisify(execFile)(process.execPath, command, options)).stdout;
}

/** Starts a checkout's server. Its answers are not held to today's OpenAPI document. */
export async function serve(checkout, settings) {
  const server = await spawnServer({ GAMEON_ADMIN_KEY: ADMIN_KEY, ...settings }, checkout);
  if (!server.url) throw new Error(`The server did not start:\n${server.output()}`);
  const as = (credential) => httpClient(server.url, credential, () => {});
  return { ...server, as, admin: as(ADMIN_KEY), anonymous: as() };
}
