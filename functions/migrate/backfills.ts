import { sql } from 'kysely';
import type { SqlFile } from '../../schema/files.ts';
import type { Database } from '../shared/database/database.ts';
import { SqlError } from '../shared/database/errors.ts';
import { ENTRY, type History, recordHistory } from './history.ts';
import { splitStatements } from './split-statements.ts';

const DONE = 'done';
const DEADLOCK = '40P01';

/**
 * Fills new columns and tables from existing rows, after the migration has committed and released its locks.
 * A backfill is one statement that handles some rows past the id `:after`, and selects the last of their ids
 * as `position`. It is repeated until that is null. A run that is cut short is continued by the next.
 *
 * A batch that is not full must give null. On a busy game, each step would otherwise find a few new rows, for ever.
 */
export async function runBackfills(
  database: Database,
  backfills: readonly SqlFile[],
  history: History,
): Promise<string[]> {
  const pending = backfills.filter(({ name }) => history.get(ENTRY.progress + name) !== DONE);
  for (const file of pending) {
    const entry = ENTRY.progress + file.name;
    let position: number | null = Number(history.get(entry) ?? 0);
    while (position !== null) {
      position = await runStep(database, file, position);
      await recordHistory(database, new Map([[entry, String(position ?? DONE)]]));
    }
  }
  return pending.map(({ name }) => name);
}

async function runStep(database: Database, file: SqlFile, after: number): Promise<number | null> {
  const parts = splitStatements(file.sql).join(';').split(':after');
  const step = sql<{ position?: number | null }>`${sql.join(parts.map(sql.raw), sql`${after}`)}`;
  try {
    const position = (await step.execute(database)).rows[0]?.position;
    if (position === null || (position !== undefined && position > after)) return position;
    throw new Error('it must select one row, whose "position" is past :after, or null at the end');
  } catch (cause) {
    // A step and a request may lock the same rows in different orders. The step is simply tried again.
    if (cause instanceof SqlError && cause.sqlState === DEADLOCK && !database.isTransaction) return after;
    const reason = cause instanceof Error ? cause.message : String(cause);
    throw new Error(`${file.name} failed after id ${after}: ${reason}`, { cause });
  }
}
