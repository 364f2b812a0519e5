import { sql } from 'kysely';
import { readSchemaFiles, type SchemaFiles } from '../../schema/files.ts';
import type { Database } from '../shared/database/database.ts';
import { type AppLogin, provideAppRole } from './app-role.ts';
import { applyFiles } from './apply-files.ts';
import { runBackfills } from './backfills.ts';
import { createHistory, readHistory, recordHistory } from './history.ts';
import { lockEverything, takeMigrationLock } from './locks.ts';
import { ownSchemas } from './own-schemas.ts';
import { type PlanOptions, planMigration } from './plan.ts';
import { applyRoutines } from './routines.ts';

/** The names of the files that a run applied. */
interface Applied {
  readonly migrations: readonly string[];
  readonly routines: readonly string[];
  readonly backfills?: readonly string[];
  /** Later code has migrated this database, so it was left as it is. */
  readonly newer?: true;
}

export const NEWER_SCHEMA =
  'A later version has migrated this database, so its schema was left as it is. ' +
  'If you have undone a change to a routine, run "gameon migrate --revert-routines".';

const NOTHING: Applied = { migrations: [], routines: [] };
const NEWER: Applied = { ...NOTHING, newer: true };

/**
 * Brings the schema up to date in one transaction, and then runs the backfills. If `login` is given, that
 * transaction also makes it and gives it its rights. Given a transaction, all of this is part of that one.
 */
export async function migrate(
  database: Database,
  files: SchemaFiles = readSchemaFiles(),
  login?: AppLogin,
  options: PlanOptions = {},
): Promise<Applied> {
  const change = async (transaction: Database): Promise<Applied> => {
    await takeMigrationLock(transaction);
    const applied = await applyPending(transaction, files, options);
    if (login) await provideAppRole(transaction, login, files.migrations);
    return applied;
  };

  const history = await readHistory(database);
  const plan = history && planMigration(files, history, options);
  let applied = plan === 'newer' ? NEWER : NOTHING;
  if (login || typeof plan !== 'string') {
    applied = await (database.isTransaction ? change(database) : database.transaction().execute(change));
  }
  if (applied.newer) return applied;
  const backfills = await runBackfills(database, files.backfills ?? [], history ?? new Map());
  return backfills.length > 0 ? { ...applied, backfills } : applied;
}

async function applyPending(
  transaction: Database,
  files: SchemaFiles,
  options: PlanOptions,
): Promise<Applied> {
  // Read again, because whoever held the lock may have done the work.
  const history = (await readHistory(transaction)) ?? (await createHistory(transaction));
  const plan = planMigration(files, history, options);
  if (typeof plan === 'string') return plan === 'newer' ? NEWER : NOTHING;

  const schemas = ownSchemas(files.migrations);
  // Lets a function call one whose file comes later.
  await sql`set local check_function_bodies = off`.execute(transaction);
  if (!plan.onlyFunctions) await lockEverything(transaction, schemas);
  // One at a time, so that each has the whole of the Data API's 45 seconds.
  for (const file of plan.migrations) await applyFiles(transaction, [file]);
  const objects = await applyRoutines(transaction, plan, history, schemas);
  await recordHistory(transaction, new Map([...plan.records, ...objects]));
  return {
    migrations: plan.migrations.map(({ name }) => name),
    routines: plan.routines.map(({ name }) => name),
  };
}
