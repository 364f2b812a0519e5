import { ENTRY, forgetHistory } from '../../functions/migrate/history.ts';
import { migrate } from '../../functions/migrate/migrate.ts';
import { pauseWebhooks, replaceSigningSecret } from '../../functions/migrate/notice-copy.ts';
import { ownSchemas } from '../../functions/migrate/own-schemas.ts';
import type { Database } from '../../functions/shared/database/database.ts';
import { readSchemaFiles, type SchemaFiles } from '../../schema/files.ts';
import { lockTables, readTables } from './catalogue.ts';
import type { OnProgress } from './format.ts';
import { requireFresh } from './fresh.ts';
import { keepKeys, readKeys } from './keys.ts';
import { loadRows } from './load-rows.ts';
import { fixTextFormats, holdSchema } from './prepare-transaction.ts';
import type { BackupFile } from './read-file.ts';
import { rewind } from './rewind.ts';
import { setSequences } from './sequences.ts';
import { readVersion, requireKnownVersion } from './versions.ts';

interface RestoreOptions {
  readonly onProgress?: OnProgress;
  readonly files?: SchemaFiles;
}

/** Loads at the backup's schema version and migrates forward, in one transaction: all of it, or nothing. */
export async function restore(
  database: Database,
  backup: BackupFile,
  options: RestoreOptions = {},
): Promise<void> {
  const { onProgress, files = readSchemaFiles() } = options;
  const { migrations: wanted, sequences } = backup.header;
  requireKnownVersion('The backup', wanted, files);
  const schemas = ownSchemas(files.migrations);

  await database.transaction().execute(async (transaction) => {
    await holdSchema(transaction, 'alone');
    await fixTextFormats(transaction);
    const present = await readVersion(transaction);
    requireKnownVersion('The database', present, files);
    if (present.length > 0) await claimFresh(transaction, schemas);
    const keys = present.length > 0 ? await readKeys(transaction) : [];

    const load = async (): Promise<void> => {
      if (present.length !== wanted.length) {
        // Today's routines may not fit those tables.
        await migrate(transaction, { migrations: files.migrations.slice(0, wanted.length), routines: [] });
      }
      await loadRows(transaction, await readTables(transaction, schemas), backup, onProgress);
      await setSequences(transaction, schemas, sequences);
      // The backup may have been taken in the middle of a backfill.
      await forgetHistory(
        transaction,
        (files.backfills ?? []).map(({ name }) => ENTRY.progress + name),
      );
      await migrate(transaction, files);
    };
    await (present.length > wanted.length ? rewind(transaction, schemas, load) : load());
    await keepKeys(transaction, keys);
    await pauseWebhooks(transaction);
    await replaceSigningSecret(transaction);
    // The secret is new already, so the next start need not replace it again.
    await transaction.updateTable('platform.signingSecret').set({ location: null }).execute();
  });
}

async function claimFresh(transaction: Database, schemas: readonly string[]): Promise<void> {
  const tables = await readTables(transaction, schemas);
  // First without the locks, which would stall a live deployment that was named by mistake.
  await requireFresh(transaction, tables);
  await lockTables(transaction, tables);
  await requireFresh(transaction, tables);
}
