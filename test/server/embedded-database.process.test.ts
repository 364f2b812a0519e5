import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdir, mkdtemp, readdir, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sql } from 'kysely';
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { migrate } from '../../functions/migrate/migrate.ts';
import type { Database } from '../../functions/shared/database/database.ts';
import { readSchemaFiles } from '../../schema/files.ts';
import { openEmbeddedDatabase } from '../../server/database/embedded-database.ts';
import { QUICK_NODE } from '../support/quick-node.ts';

let folder: string;
const initialise = vi.fn(async (database: Database) => {
  await sql`create table notes as select 'initialised' as note`.execute(database);
});

beforeEach(async () => {
  folder = await mkdtemp(join(tmpdir(), 'gameon-embedded-'));
  initialise.mockClear();
});
afterEach(() => rm(folder, { recursive: true }));

async function openAndRead(path = folder) {
  const database = await openEmbeddedDatabase(path, initialise);
  const { rows } = await sql<{ note: string }>`select note from notes`.execute(database);
  await database.destroy();
  return rows.map(({ note }) => note);
}

/** Starts another process on the folder, and gives back the means to kill it. */
async function holdInChild(stage: 'initialising' | 'open' | 'migrating') {
  const child = fork(new URL('hold-embedded-database.ts', import.meta.url), [folder, stage], {
    execArgv: [...QUICK_NODE, '--import', 'tsx'],
  });
  const exited = once(child, 'exit');
  const kill = async () => {
    child.kill('SIGKILL');
    await exited;
  };
  onTestFinished(kill);
  expect((await Promise.race([once(child, 'message'), exited]))[0]).toBe(stage);
  return kill;
}

test('a missing folder is initialised once, and opens again after it is closed', async () => {
  const nested = join(folder, 'a', 'b');
  await (await openEmbeddedDatabase(nested, initialise)).destroy();
  expect(await openAndRead(nested)).toEqual(['initialised']);
  expect(initialise).toHaveBeenCalledOnce();
});

test('a folder has one process at a time, and outlives its being killed', async () => {
  const kill = await holdInChild('open');
  await expect(openAndRead()).rejects.toThrow('in use by another process');
  await kill();
  expect(await openAndRead()).toEqual(['child initialised', 'child wrote']);
});

test('a first start that is killed is begun afresh', async () => {
  const kill = await holdInChild('initialising');
  await expect(openAndRead()).rejects.toThrow('in use by another process');
  await kill();
  expect(await openAndRead()).toEqual(['initialised']);
  expect(await readdir(folder)).not.toContain('postgres.tmp');
});

test('a migration that is killed leaves nothing of itself, and runs again', async () => {
  const kill = await holdInChild('migrating');
  await kill();
  const database = await openEmbeddedDatabase(folder, initialise);
  try {
    expect((await migrate(database)).migrations).toEqual(
      readSchemaFiles().migrations.map(({ name }) => name),
    );
    expect((await sql`select note from notes`.execute(database)).rows).toHaveLength(2);
  } finally {
    await database.destroy();
  }
});

test('a first start that fails frees the folder and is begun afresh', async () => {
  initialise.mockRejectedValueOnce(new Error('no demo data'));
  await expect(openAndRead()).rejects.toThrow('no demo data');
  expect(await openAndRead()).toEqual(['initialised']);
});

test('a folder of another PostgreSQL major is refused and left as it was', async () => {
  await mkdir(join(folder, 'postgres'));
  await writeFile(join(folder, 'postgres', 'PG_VERSION'), '16\n');
  await expect(openAndRead()).rejects.toThrow('written by PostgreSQL 16');
  expect(await readdir(join(folder, 'postgres'))).toEqual(['PG_VERSION']);
});
