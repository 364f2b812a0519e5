import { join } from 'node:path';
import { sql } from 'kysely';
import { onTestFinished } from 'vitest';
import { openBackupFile } from '../../../cli/backup/read-file.ts';
import { restore } from '../../../cli/backup/restore.ts';
import { readSchemaFiles } from '../../../schema/files.ts';
import { temporaryFolder } from '../../support/temporary-folder.ts';

export const newPath = () => join(temporaryFolder(), 'gameon.jsonl.gz');

export const query = async (database, text) => (await sql.raw(text).execute(database)).rows;

export const restoreFile = async (database, path, options) =>
  restore(database, await openBackupFile(path), options);

/** A database until the current test ends. */
export async function borrow(create) {
  const made = await create();
  onTestFinished(made.close);
  return made;
}

/** The schema of a later release, with one more migration. */
export function laterRelease(migration, files = readSchemaFiles()) {
  const name = `migrations/${9000 + files.migrations.length}-fixture.sql`;
  return { ...files, migrations: [...files.migrations, { name, sql: migration }] };
}

/**
 * Every row's digest, every sequence, constraint and trigger, read in a way that shares nothing with a backup.
 * The signing secret is left out, because a restore replaces it.
 */
export async function contents(database) {
  const ours = `!~ '^(pg_|information_schema$|gameon$)'`;
  const tables = await query(
    database,
    `select format('%I.%I', schemaname, tablename) as name from pg_tables 
    where schemaname ${ours} and tablename <> 'signing_secret'`,
  );
  // Up to 256 digests for a table, however many rows it has: the Data API refuses a row over 64 KB.
  const digests = tables.map(
    ({ name }) => `select '${name}' as name, array(
      select md5(string_agg(digest, '' order by digest))
      from (select md5((t.*)::text) as digest from ${name} t) digests group by left(digest, 2) order by 1
    ) as held`,
  );
  const rows = await query(
    database,
    `${digests.join(' union all ')}
    union all select schemaname || '.' || sequencename, array[last_value::text] from pg_sequences
    union all select conname, array[pg_get_constraintdef(oid)] from pg_constraint where contype = 'f'
    union all select tgname, array[tgenabled::text] from pg_trigger where not tgisinternal`,
  );
  return Object.fromEntries(rows.map(({ name, held }) => [name, held]));
}
