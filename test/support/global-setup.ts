// Most imports here are made on demand, so that a run that finds its template cached loads none of the product.
import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';
import { silentLogger } from '../../functions/shared/logger.ts';
import { cachedFolder, fingerprint } from './cache.ts';

type Teardown = () => Promise<void>;

/** Whatever can change the template, or whether it builds: the schema, the migrator, its drivers and their packages. */
const TEMPLATE_SOURCES = [
  'schema',
  'functions/migrate',
  'functions/shared/database',
  'server/database',
  'test/support/build-template.ts',
  'test/support/template.ts',
  'test/support/data-api',
  'package-lock.json',
  'node_modules/@electric-sql/pglite/package.json',
];

export default function setup(project: TestProject): Promise<Teardown | undefined> {
  const serverUrl = process.env.TEST_DATABASE_URL;
  // The browser's tests are about pages, so they take the engine that costs less.
  return ['postgres', 'browser'].includes(project.name) && serverUrl
    ? buildOnPostgres(project, serverUrl)
    : provideOnPglite(project);
}

async function provideOnPglite(project: TestProject): Promise<undefined> {
  const folder = await cachedFolder(`template-${fingerprint(TEMPLATE_SOURCES)}`, async (draft) => {
    const { writePgliteTemplate } = await import('./build-template.ts');
    await writePgliteTemplate(join(draft, 'template.tar'));
  });
  project.provide('template', { engine: 'pglite', archive: join(folder, 'template.tar') });
}

async function buildOnPostgres(project: TestProject, serverUrl: string): Promise<Teardown> {
  const { migrateWithRole } = await import('./build-template.ts');
  const { connectPostgres } = await import('../../server/database/postgres.ts');
  const { administer, appRoleOf, databaseUrl } = await import('./template.ts');
  // Unique, because several runs may share the server.
  const name = `gameon_test_${randomBytes(6).toString('hex')}`;
  const template = { engine: 'postgres', serverUrl, name } as const;
  const dropAll: Teardown = async () => {
    const ours = await administer(
      serverUrl,
      `select datname from pg_database where starts_with(datname, '${name}')`,
    );
    for (const { datname } of ours) await administer(serverUrl, `drop database ${datname} with (force)`);
    await administer(serverUrl, `drop role if exists ${appRoleOf(template)}`);
  };

  await administer(serverUrl, `create database ${name} template template0 encoding 'UTF8'`);
  const database = connectPostgres(databaseUrl(serverUrl, name), silentLogger);
  try {
    await migrateWithRole(database, appRoleOf(template)).finally(() => database.destroy());
  } catch (error) {
    await dropAll();
    throw error;
  }
  project.provide('template', template);
  return dropAll;
}
