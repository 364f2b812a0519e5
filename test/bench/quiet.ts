import { setTimeout as sleep } from 'node:timers/promises';
import { PGlite } from '@electric-sql/pglite';
import { migrate } from '../../functions/migrate/migrate.ts';
import { connectDataApi } from '../../functions/shared/database/data-api/connect.ts';
import { silentLogger } from '../../functions/shared/logger.ts';
import { readSchemaFiles } from '../../schema/files.ts';
import { createPglitePool } from '../../server/database/pglite-dialect.ts';
import { startServer } from '../../server/server.ts';
import { readLocalSettings } from '../../server/settings.ts';
import { startDataApi } from '../support/data-api/server.ts';
import { median, printTable } from './report.ts';

const LATENCY_MS = 30;
const ROUNDS = 15;
const ADMIN_KEY = 'an-admin-key-for-the-benchmark-0123456789';

/** Times a request that comes 10 seconds after the last, and one on a busy instance, by turns. */
export async function benchQuiet() {
  const pool = createPglitePool(await PGlite.create());
  let latency = 0;
  const dataApi = await startDataApi(pool, { poolFor: () => sleep(latency, pool) });
  const database = connectDataApi({ ...dataApi.connection, deadline: () => Infinity });
  await migrate(database, readSchemaFiles());
  const settings = { PORT: '0', GAMEON_ADMIN_KEY: ADMIN_KEY, GAMEON_STATISTICS_SECONDS: '86400' };
  const server = await startServer(database, readLocalSettings(settings), silentLogger);

  async function send(credential, method, path, body) {
    const headers = { authorization: `Bearer ${credential}`, 'content-type': 'application/json' };
    const response = await fetch(server.url + path, { method, headers, body: JSON.stringify(body) });
    if (!response.ok) throw new Error(await response.text());
    return response.json();
  }

  async function measure(request) {
    const [started, calls] = [performance.now(), dataApi.calls.length];
    await send(...request());
    return { milliseconds: performance.now() - started, calls: dataApi.calls.length - calls };
  }

  const realNow = Date.now;
  let skipped = 0;
  Date.now = () => realNow() + skipped;
  try {
    await send(ADMIN_KEY, 'POST', '/v1/regions', { name: 'Europe' });
    const { key } = await send(ADMIN_KEY, 'POST', '/v1/keys', { name: 'Bench', scopes: ['admin'] });
    const account = {
      username: 'Ada',
      email: 'ada@example.com',
      password: 'correct horse',
      region: 'Europe',
    };
    const { accessToken } = await send(key, 'POST', '/v1/auth/register', account);
    const requests = {
      "A player's read": () => [accessToken, 'GET', '/v1/players/me'],
      "A key's write": () => [key, 'POST', '/v1/regions', { name: crypto.randomUUID().slice(0, 8) }],
    };

    const rows = [];
    latency = LATENCY_MS;
    for (const [name, request] of Object.entries(requests)) {
      const [quiet, busy] = [[], []];
      for (let round = 0; round < ROUNDS; round++) {
        skipped += 10_000;
        quiet.push(await measure(request));
        // An unknown key makes the instance read its facts, as heavy traffic would.
        await send(`gok_${'0'.repeat(43)}`, 'GET', '/v1/regions').catch(() => {});
        busy.push(await measure(request));
      }
      const of = (samples, field) => median(samples.map((sample) => sample[field]));
      rows.push({
        Request: name,
        'Quiet, ms': of(quiet, 'milliseconds').toFixed(1),
        'Busy, ms': of(busy, 'milliseconds').toFixed(1),
        'Quiet ÷ busy': (of(quiet, 'milliseconds') / of(busy, 'milliseconds')).toFixed(2),
        'Calls when quiet': of(quiet, 'calls'),
      });
    }
    printTable(`Medians of ${ROUNDS}, with ${LATENCY_MS} ms added to each Data API call.`, rows);
  } finally {
    Date.now = realNow;
    await server.close();
    await database.destroy().finally(dataApi.close);
  }
}
