import pg from 'pg';
import { readHistory } from '../../../functions/migrate/history.ts';
import { migrate } from '../../../functions/migrate/migrate.ts';
import { planMigration } from '../../../functions/migrate/plan.ts';
import { silentLogger } from '../../../functions/shared/logger.ts';
import { readSchemaFiles } from '../../../schema/files.ts';
import { connectPostgres } from '../../../server/database/postgres.ts';
import { tendBlocks } from '../../functions/platform/leaderboards/blocks.ts';
import { administer, databaseUrl } from '../../support/template.ts';
import { load } from './load.ts';

const SMALL = Number(process.env.SCALE_PLAYERS ?? 100_000);
export const PLAYERS = { small: SMALL, large: SMALL * 10 };

/**
 * The URL of a database that holds `rows.ts`, on the server at TEST_DATABASE_URL. It is kept between runs, with
 * whatever they wrote, so a benchmark that must not see the writes of others names a `series` of its own.
 */
export async function benchDatabase(size: 'small' | 'large', series = 'shared'): Promise<string> {
  const serverUrl = process.env.TEST_DATABASE_URL;
  if (!serverUrl) throw new Error('This benchmark needs PostgreSQL: set TEST_DATABASE_URL.');
  const name = `gameon_bench_${series}_${PLAYERS[size]}`;
  const url = databaseUrl(serverUrl, name);
  const server = new pg.Client(serverUrl);
  await server.connect();
  try {
    await server.query('select pg_advisory_lock(hashtext($1))', [name]);
    const { rowCount } = await server.query('select from pg_database where datname = $1', [name]);
    if (!rowCount || !(await withDatabase(url, fitsMigrations))) await create(serverUrl, name, PLAYERS[size]);
    await withDatabase(url, migrate);
    await withDatabase(url, (database) => tendBlocks(database, 1000));
    return url;
  } finally {
    await server.end();
  }
}

/** Under another name until it is whole, so that an interrupted load is never measured. */
async function create(serverUrl, name, players) {
  const draft = `${name}_draft`;
  for (const old of [name, draft]) await administer(serverUrl, `drop database if exists ${old} with (force)`);
  await administer(serverUrl, `create database ${draft} template template0 encoding 'UTF8'`);
  await withDatabase(databaseUrl(serverUrl, draft), migrate);
  await load(databaseUrl(serverUrl, draft), players);
  await administer(serverUrl, `alter database ${draft} rename to ${name}`);
}

async function fitsMigrations(database) {
  const [files, history] = [readSchemaFiles(), await readHistory(database)];
  try {
    planMigration(files, history);
    return true;
  } catch {
    return false;
  }
}

function withDatabase(url, work) {
  const database = connectPostgres(url, silentLogger);
  return work(database).finally(() => database.destroy());
}
