import { once } from 'node:events';
import { resolve } from 'node:path';
import { createKey, hasAdminKey } from '../functions/platform/keys/queries.ts';
import type { Database } from '../functions/shared/database/database.ts';
import { createLogger, type Logger } from '../functions/shared/logger.ts';
import { openDatabase } from '../server/database/open-database.ts';
import { connectPostgresForServing } from '../server/database/postgres.ts';
import { loadDemoData } from '../server/demo.ts';
import { exampleNames } from '../server/examples.ts';
import { startServer } from '../server/server.ts';
import { type LocalSettings, readLocalSettings } from '../server/settings.ts';

export async function serve(): Promise<void> {
  const settings = readLocalSettings(process.env);
  const logger = createLogger('gameon');
  console.log(`Opening ${describeDatabase(settings)} …`);
  const database = await openForServing(settings, logger);
  try {
    const server = await startServer(database, settings, logger);
    try {
      const stopped = Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
      // Only once the port is ours: a key made by a start that then fails would never be seen.
      console.log(greeting(server.url, await describeAdminKey(database, settings), settings.console));
      server.resumeJobs();
      await stopped;
    } finally {
      await server.close();
    }
  } finally {
    await database.destroy();
  }
}

async function openForServing(settings: LocalSettings, logger: Logger): Promise<Database> {
  const migrated = await openDatabase(settings, logger, loadDemoData);
  if (!settings.DATABASE_URL) return migrated;
  // A migration needs ordinary connections. Those that serve requests have a short lock timeout.
  await migrated.destroy();
  return connectPostgresForServing(
    settings.DATABASE_URL,
    logger,
    settings.GAMEON_POOL_SIZE,
    settings.GAMEON_PREPARED_STATEMENTS,
  );
}

function describeDatabase({ DATABASE_URL, GAMEON_DATA_DIR }: LocalSettings): string {
  return DATABASE_URL
    ? 'the PostgreSQL at DATABASE_URL'
    : `the embedded database in ${resolve(GAMEON_DATA_DIR)}`;
}

async function describeAdminKey(database: Database, settings: LocalSettings): Promise<string> {
  if (settings.GAMEON_ADMIN_KEY) return 'the value of GAMEON_ADMIN_KEY';
  if (await hasAdminKey(database)) {
    return 'shown at the first start. If it is lost, set GAMEON_ADMIN_KEY to 32 or more characters.';
  }
  const { key } = await createKey(database, { name: 'First admin key', scopes: ['admin'] });
  return `${key}  (shown only this once)`;
}

function greeting(url: string, adminKey: string, hasConsole: boolean): string {
  const examples = exampleNames().map((name) => `\n  Play       ${url}/examples/${name}`);
  return `
GameOn is running at ${url}
${hasConsole ? `\n  Console    ${url}/console` : ''}
  API docs   ${url}/docs${examples.join('')}
  Admin key  ${adminKey}
  Try        curl ${url}/v1/games -H "Authorization: Bearer <key>"

Players get their token from POST /v1/auth/register. Ctrl+C stops the server.
`;
}
