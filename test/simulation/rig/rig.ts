import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import pg from 'pg';
import { connectPostgres, createPostgresPool } from '../../../server/database/postgres.ts';
import { PROJECT_ROOT } from '../../releases/releases.ts';
import { startDataApi } from '../../support/data-api/server.ts';
import { createFaults } from '../faults.ts';
import { startCluster } from './cluster.ts';
import { startServerProcess } from './server-process.ts';

const APP_LOGIN = { username: 'gameon_app', password: 'trusted-on-loopback' };
/** Each connection plans every routine for itself, which a short run would spend much of its time on. */
const POOL_SIZE = 6;
const quiet = { info() {}, warn() {}, error() {} };
const bigintsAsNumbers = {
  getTypeParser: (oid) => (oid === pg.types.builtins.INT8 ? Number : pg.types.getTypeParser(oid)),
};

/** The stand-in resets a session after each call, and PostgreSQL would then spend most of the run planning. */
function keepingPlans(pool) {
  return {
    close: pool.close,
    async acquire() {
      const { run, release } = await pool.acquire();
      return {
        release,
        run: async (text, values) => (text === 'discard all' ? undefined : run(text, values)),
      };
    },
  };
}

async function migrateWith(checkout: string, url: string): Promise<void> {
  const { migrate } = await import(pathToFileURL(join(checkout, 'functions/migrate/migrate.ts')).href);
  const owner = connectPostgres(url, quiet);
  await migrate(owner, undefined, APP_LOGIN).finally(() => owner.destroy());
}

async function startStandIn(url: string, faults, lenient: boolean) {
  const dataApi = await startDataApi(keepingPlans(createPostgresPool(url, quiet, { max: POOL_SIZE })), {
    lenient,
    onCall() {
      dataApi.calls.length = 0;
      dataApi.clearFaults();
      const fault = faults.forCall();
      if (fault) dataApi.inject(fault);
    },
  });
  return dataApi;
}

export interface RigOptions {
  /** The checkout of a release, whose schema and server are the first to run. */
  readonly release?: string;
  /** Leaves out the Data API. */
  readonly direct?: boolean;
}

/** Server process → Data API stand-in → PostgreSQL, under the restricted role. */
export async function startRig(
  seed: number,
  count: (event: string) => void,
  { release, direct }: RigOptions,
) {
  const checkout = release ?? PROJECT_ROOT;
  const cluster = await startCluster();
  const ownerUrl = cluster.urlFor('gameon');
  try {
    await migrateWith(checkout, ownerUrl);
  } catch (error) {
    await cluster.close();
    throw error;
  }

  const [url, faults] = [cluster.urlFor(APP_LOGIN.username), createFaults(seed, count)];
  const dataApi = direct ? undefined : await startStandIn(url, faults, release !== undefined);
  const program = dataApi
    ? { script: 'serve-over-data-api.ts', settings: dataApi.connection }
    : { script: 'serve-directly.ts', settings: { url, seed, poolSize: POOL_SIZE }, count };
  const server = startServerProcess(program, checkout);
  // One connection, so that a transaction can span several queries.
  const owner = new pg.Pool({
    connectionString: ownerUrl,
    types: bigintsAsNumbers,
    max: 1,
    idleTimeoutMillis: 0,
  });
  owner.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));

  return {
    cluster,
    server,
    setStriking: direct ? server.setStriking : faults.setStriking,
    migrate: () => migrateWith(PROJECT_ROOT, ownerUrl),
    replaceServer: () => server.killAndRestart(PROJECT_ROOT),
    /** Straight to PostgreSQL, past all of the product. */
    query: async (text: string) => (await owner.query(text)).rows,
    close: () => Promise.all([server.close(), owner.end()]).then(dataApi?.close).finally(cluster.close),
  };
}
