import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import pg from 'pg';
import { createPostgresPool } from '../../../server/database/postgres.ts';
import { PROJECT_ROOT } from '../../releases/releases.ts';
import { startDataApi } from '../../support/data-api/server.ts';
import { startCluster } from './cluster.ts';
import { startServerProcess } from './server-process.ts';

const APP_LOGIN = { username: 'gameon_app', password: 'trusted-on-loopback' };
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
  const load = (path: string) => import(pathToFileURL(join(checkout, path)).href);
  const { migrate } = await load('functions/migrate/migrate.ts');
  const owner = (await load('server/database/postgres.ts')).connectPostgres(url, quiet);
  await migrate(owner, undefined, APP_LOGIN).finally(() => owner.destroy());
}

/**
 * Server process → Data API stand-in → PostgreSQL, under the restricted role. `faultFor` is asked about each call.
 * Given a release's checkout, it starts with that schema and server.
 */
export async function startRig(faultFor, checkout = PROJECT_ROOT) {
  const cluster = await startCluster();
  const ownerUrl = cluster.urlFor('gameon');
  try {
    await migrateWith(checkout, ownerUrl);
  } catch (error) {
    await cluster.close();
    throw error;
  }

  const dataApi = await startDataApi(
    keepingPlans(createPostgresPool(cluster.urlFor(APP_LOGIN.username), quiet)),
    {
      lenient: checkout !== PROJECT_ROOT,
      onCall() {
        dataApi.calls.length = 0;
        dataApi.clearFaults();
        const fault = faultFor();
        if (fault) dataApi.inject(fault);
      },
    },
  );
  const server = startServerProcess(dataApi.connection, checkout);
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
    migrate: () => migrateWith(PROJECT_ROOT, ownerUrl),
    replaceServer: () => server.killAndRestart(PROJECT_ROOT),
    /** Straight to PostgreSQL, past all of the product. */
    query: async (text: string) => (await owner.query(text)).rows,
    close: () => Promise.all([server.close(), owner.end()]).then(dataApi.close).finally(cluster.close),
  };
}
