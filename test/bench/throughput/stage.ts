import { randomBytes } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { administer, databaseUrl as urlOf } from '../../support/template.ts';
import { requireWrk } from './wrk.ts';

/** Starts and fills each product on a new database of its own, runs `measure`, and leaves nothing behind. */
export async function onStage(starters, measure) {
  const serverUrl = process.env.TEST_DATABASE_URL;
  if (!serverUrl) {
    console.log('\nLeft out a benchmark that needs PostgreSQL: set TEST_DATABASE_URL.');
    return;
  }
  requireWrk();
  const folder = await mkdtemp(join(tmpdir(), 'gameon-bench-'));
  const cleanUps = [() => rm(folder, { recursive: true })];
  const defer = (cleanUp) => cleanUps.unshift(cleanUp);
  try {
    const products = [];
    for (const start of starters) {
      const name = `gameon_load_${randomBytes(6).toString('hex')}`;
      const databaseUrl = urlOf(serverUrl, name);
      await administer(serverUrl, `create database ${name} template template0 encoding 'UTF8'`);
      defer(() => administer(serverUrl, `drop database ${name} with (force)`));
      products.push(await start({ databaseUrl, folder, defer }));
      await administer(databaseUrl, 'vacuum analyze');
    }
    // Or writing the data out would weigh on the first rounds.
    await administer(serverUrl, 'checkpoint');
    await measure(products, folder);
  } finally {
    for (const cleanUp of cleanUps) await cleanUp();
  }
}
