import { sql } from 'kysely';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { silentLogger } from '../../functions/shared/logger.ts';
import { connectPostgresForServing, createPostgresPool } from '../../server/database/postgres.ts';
import { times } from '../support/crowd.ts';
import { createTestDatabase } from '../support/database.ts';
import { freePort } from '../support/free-port.ts';
import { administer } from '../support/template.ts';

const { url, close } = await createTestDatabase();
afterAll(close);
await administer(url, 'create table public.numbers (number bigint primary key check (number % 10 <> 3))');

function connect(to = url) {
  const database = connectPostgresForServing(to, silentLogger, 10, 300);
  onTestFinished(() => database.destroy());
  return database;
}

const processesOf = (results) => new Set(results.map(({ rows }) => rows[0].pid)).size;
const sleep = (database, milliseconds) =>
  sql`select pg_backend_pid() as pid from pg_sleep(${milliseconds}::float8 / 1000)`.execute(database);
const insert = (database, number) =>
  sql`insert into public.numbers values (${number}) returning number, pg_backend_pid() as pid`.execute(
    database,
  );

/** On a loaded machine, a first run can pass for slow. So this tries new servers until one has a batch. */
async function connectUntilBatching(run) {
  for (let attempt = 0; attempt < 20; attempt++) {
    const database = connect();
    await run(database);
    if (processesOf(await Promise.all(times(4, () => run(database)))) === 1) return database;
  }
  throw new Error('Quick statements never shared a connection');
}

let filler = 0;
const insertFiller = (database) => insert(database, -10 * ++filler);

test('each statement of a batch gets its own answer, and commits or fails by itself', async () => {
  const database = await connectUntilBatching(insertFiller);
  const results = await Promise.allSettled(times(20, (number) => insert(database, number)));
  expect(results.map(({ value, reason }) => value?.rows[0].number ?? reason.sqlState)).toEqual(
    times(20, (number) => (number % 10 === 3 ? '23514' : number)),
  );
  const { rows } = await sql`select count(*) from public.numbers where number >= 0`.execute(database);
  expect(rows).toEqual([{ count: 18 }]);
});

test('a transaction that rolls back takes nobody else with it', async () => {
  const database = await connectUntilBatching(insertFiller);
  const undone = database.transaction().execute(async (transaction) => {
    await Promise.all([insert(transaction, -1), insert(database, -2)]);
    throw new Error('undo');
  });
  await expect(undone).rejects.toThrow('undo');
  const { rows } = await sql`select number from public.numbers where number in (-1, -2)`.execute(database);
  expect(rows).toEqual([{ number: -2 }]);
});

test('a statement that is new, or has just been slow, gets a connection of its own', async () => {
  expect(processesOf(await Promise.all(times(3, sleep.bind(null, connect(), 300))))).toBe(3);
  const database = await connectUntilBatching((one) => sleep(one, 0));
  await sleep(database, 100);
  expect(processesOf(await Promise.all(times(3, () => sleep(database, 300))))).toBe(3);
});

test('so does one that has not run for a while, as a job has not', async () => {
  const database = await connectUntilBatching((one) => sleep(one, 0));
  await sql`select pg_sleep(1.1)`.execute(database);
  expect(processesOf(await Promise.all(times(3, () => sleep(database, 300))))).toBe(3);
});

test('a statement that fails to prepare does not stop the connection from preparing', async () => {
  const pool = createPostgresPool(url, silentLogger, { pipeline: true });
  const session = await pool.acquire();
  onTestFinished(() => {
    session.release(false);
    return pool.close();
  });
  const failures = await Promise.allSettled(times(2, () => session.run('select $1 from missing', ['1'])));
  expect(failures.map(({ reason }) => reason.code)).toEqual(['42P01', '42P01']);
  const { rows } = await session.run('select count(*) from pg_prepared_statements where $1', ['true']);
  expect(rows).toEqual([['1']]);
});

test('when a connection ends, all of its batch may have committed, and the next statement works', async () => {
  const end = (database, isMeant) =>
    sql`select pg_backend_pid() as pid, case when ${isMeant} then pg_terminate_backend(pg_backend_pid()) end`.execute(
      database,
    );
  const database = await connectUntilBatching((one) => end(one, false));
  const [, behind] = await Promise.allSettled([end(database, true), end(database, false)]);
  expect(behind.reason).toMatchObject({ details: { mayHaveCommitted: true } });
  expect((await end(database, false)).rows).toHaveLength(1);
});

test('a statement that got no connection has changed nothing', async () => {
  const nowhere = new URL(url);
  nowhere.port = String(await freePort());
  await expect(insert(connect(nowhere.href), 1)).rejects.toMatchObject({
    details: { mayHaveCommitted: false },
  });
});
