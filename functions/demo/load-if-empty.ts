import { sql } from 'kysely';
import * as z from 'zod';
import { type Api, connect } from '../../client/client.ts';
import { runSearch } from '../domino-search/search.ts';
import { solve } from '../domino-search/solve.ts';
import { runJobs, throwIfFailed } from '../jobs/run.ts';
import { JOBS, MODULES, type ModuleDependencies, SETTINGS } from '../modules.ts';
import { Credentials } from '../shared/auth/credentials.ts';
import { generateSecret, KEY_PREFIX } from '../shared/auth/secrets.ts';
import type { Database } from '../shared/database/database.ts';
import { selectValue } from '../shared/database/routines.ts';
import type { Logger } from '../shared/logger.ts';
import { createDispatcher } from './dispatch.ts';
import { seedDemo } from './seed.ts';

/** All other data hangs from one of these. */
const ROOTS = [
  'platform.regions',
  'platform.games',
  'rpg.campaign',
  'rpg.game',
  'rpg.item',
  'rpg.skill',
  'domino.sets',
];

/** One transaction, so that a failure leaves no half of the data to stop the next attempt. */
export function loadDemoIfEmpty(database: Database, logger: Logger): Promise<boolean> {
  return database.transaction().execute(async (transaction) => {
    const tables = ROOTS.map((name) => sql.raw(name));
    await sql`lock table ${sql.join(tables)} in exclusive mode`.execute(transaction);
    const used = tables.map((table) => sql`exists (select from ${table})`);
    if (await selectValue(transaction, sql.join(used, sql` or `))) return false;
    // Planning each routine's statements anew for their first calls would take longer than running them.
    await sql`set local plan_cache_mode = force_generic_plan`.execute(transaction);
    await seedDemo(connectInProcess(transaction, logger), transaction);
    return true;
  });
}

/** The routes themselves, since the deployed ones do not exist until the migration has ended. */
function connectInProcess(database: Database, logger: Logger): Api {
  const key = generateSecret(KEY_PREFIX);
  const settings = z.object(SETTINGS).parse({});
  const dependencies: ModuleDependencies = {
    database,
    logger,
    credentials: new Credentials(database, key),
    allowedOrigins: [],
    settings,
    async startJobs(request) {
      throwIfFailed(
        await runJobs({ jobs: JOBS, settings, database, logger, hasTimeLeft: () => true }, request),
      );
    },
    invokeSearch: (request) => runSearch({ database, solve: async (task) => solve(task) }, request),
  };
  const appFor = createDispatcher(MODULES, dependencies);

  return connect('http://demo.invalid', key, async (request) => {
    const app = appFor(request);
    if (!app) throw new Error(`No module serves ${request.url}`);
    return app.fetch(request, { address: '127.0.0.1', requestId: crypto.randomUUID() });
  });
}
