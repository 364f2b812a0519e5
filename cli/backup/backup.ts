import { ownSchemas } from '../../functions/migrate/own-schemas.ts';
import type { Database } from '../../functions/shared/database/database.ts';
import { VERSION } from '../../functions/shared/version.ts';
import { readSchemaFiles, type SchemaFiles } from '../../schema/files.ts';
import { requireWritable } from '../private-file.ts';
import { readTables } from './catalogue.ts';
import { type Batch, FORMAT, FORMAT_VERSION, type Header, type OnProgress } from './format.ts';
import { fixTextFormats, holdSchema } from './prepare-transaction.ts';
import { readRows } from './read-rows.ts';
import { readSequences } from './sequences.ts';
import { readVersion, requireKnownVersion } from './versions.ts';
import { writeBackupFile } from './write-file.ts';

interface BackupOptions {
  readonly replace?: boolean;
  readonly onProgress?: OnProgress;
  readonly files?: SchemaFiles;
}

/** Writes one snapshot of the database, at whatever schema version it has. Gives the number of rows. */
export async function backUp(database: Database, path: string, options: BackupOptions = {}): Promise<number> {
  const { replace = false, onProgress, files = readSchemaFiles() } = options;
  requireWritable(path, replace);
  const reading = database.transaction().setIsolationLevel('repeatable read').setAccessMode('read only');
  return reading.execute(async (snapshot) => {
    await holdSchema(snapshot, 'shared');
    await fixTextFormats(snapshot);
    const migrations = await readVersion(snapshot);
    if (migrations.length === 0)
      throw new Error('GameOn has never used this database: it has nothing to back up.');
    requireKnownVersion('The database', migrations, files);

    const schemas = ownSchemas(files.migrations);
    const tables = await readTables(snapshot, schemas);
    const header: Header = {
      format: FORMAT,
      version: FORMAT_VERSION,
      release: VERSION,
      createdAt: new Date().toISOString(),
      migrations,
      tables: tables.map(({ name, columns }) => ({ name, columns: columns.map((column) => column.name) })),
      sequences: await readSequences(snapshot, schemas),
    };

    let rows = 0;
    async function* batches(): AsyncGenerator<Batch> {
      for (const table of tables) {
        for await (const lines of readRows(snapshot, table)) {
          rows += lines.length;
          onProgress?.({ table: table.name, rows });
          yield { table: table.name, lines };
        }
      }
    }
    await writeBackupFile(path, replace, header, batches());
    return rows;
  });
}
