import { randomBytes } from 'node:crypto';
import pg from 'pg';
import { silentLogger } from '../../functions/shared/logger.ts';
import type { ConnectionPool } from '../../server/database/connection.ts';
import { createPostgresPool } from '../../server/database/postgres.ts';

/** The migrated database that a run builds once, and that each test database is a copy of. */
type Template =
  | { readonly engine: 'pglite'; readonly archive: string }
  | { readonly engine: 'postgres'; readonly serverUrl: string; readonly name: string };

declare module 'vitest' {
  interface ProvidedContext {
    template: Template;
  }
}

/** The restricted role. On PostgreSQL, roles belong to the server, which several runs may share. */
export function appRoleOf(template: Template): string {
  return template.engine === 'pglite' ? PGLITE_APP_ROLE : `${template.name}_app`;
}

export const PGLITE_APP_ROLE = 'gameon_app';

export interface Clone {
  /** Closing the pool disposes of the copy. */
  readonly pool: ConnectionPool;
  readonly url?: string;
}

export async function cloneTemplate(template: Template): Promise<Clone> {
  if (template.engine === 'pglite') {
    const { startPgliteCopy } = await import('./pglite-copy.ts');
    return { pool: await startPgliteCopy(template.archive) };
  }

  // The template's name is the prefix by which the run sweeps up copies that were never closed.
  const name = `${template.name}_${randomBytes(4).toString('hex')}`;
  await administer(template.serverUrl, `create database ${name} template ${template.name}`);
  const url = databaseUrl(template.serverUrl, name);
  const pool = createPostgresPool(url, silentLogger);
  const close = async (): Promise<void> => {
    await pool.close();
    await administer(template.serverUrl, `drop database ${name} with (force)`);
  };
  return { url, pool: { ...pool, close } };
}

export function databaseUrl(serverUrl: string, name: string): string {
  const url = new URL(serverUrl);
  url.pathname = name;
  return url.href;
}

/** Runs one statement on a connection of its own. */
export async function administer(url: string, sql: string): Promise<pg.QueryResultRow[]> {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(sql)).rows;
  } finally {
    await client.end();
  }
}
