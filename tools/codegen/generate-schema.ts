import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { PGlite } from '@electric-sql/pglite';
import { migrate } from '../../functions/migrate/migrate.ts';
import { createDatabase } from '../../functions/shared/database/database.ts';
import { readSchemaFiles } from '../../schema/files.ts';
import { createPgliteDialect } from '../../server/database/pglite-dialect.ts';
import { publish } from './publish.ts';
import { generateRoutineCalls } from './routine-calls.ts';
import { dumpSchema } from './schema-dump.ts';
import { generateTableTypes } from './table-types.ts';

const { check, folder } = parseArgs({
  options: {
    check: { type: 'boolean', default: false },
    folder: { type: 'string', default: fileURLToPath(new URL('../../schema', import.meta.url)) },
  },
}).values;

// Always the embedded engine: PostgreSQL versions print the same definition differently.
const pglite = await PGlite.create();
const database = createDatabase(createPgliteDialect(pglite));
let generated: Record<string, string>;
try {
  const files = readSchemaFiles(folder);
  // Those are kept for earlier releases, so today's code gets no way to call them.
  const routines = files.routines.filter(({ name }) => !name.startsWith('routines/retired/'));
  await migrate(database, { ...files, routines });
  generated = {
    'tables.generated.ts': await generateTableTypes(pglite),
    'dump.generated.sql': await dumpSchema(database),
  };
  for (const [schema, calls] of await generateRoutineCalls(database, routines)) {
    generated[`calls/${schema}.generated.ts`] = calls;
  }
} finally {
  await database.destroy();
}
for (const [name, content] of Object.entries(generated)) {
  publish(join(folder, name), content, { check, command: 'npm run schema' });
}
