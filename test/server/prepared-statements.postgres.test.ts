import { sql } from 'kysely';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { createDatabase } from '../../functions/shared/database/database.ts';
import { silentLogger } from '../../functions/shared/logger.ts';
import { createPostgresPool } from '../../server/database/postgres.ts';
import { createWireDialect } from '../../server/database/wire-dialect.ts';
import { createTestDatabase } from '../support/database.ts';

const { database: migrator, url, close } = await createTestDatabase();
afterAll(close);

function connect(limit) {
  const database = createDatabase(
    createWireDialect(createPostgresPool(url, silentLogger, { max: 1 }, limit)),
  );
  onTestFinished(() => database.destroy());
  const countPrepared = async () =>
    (await sql`select count(*) from pg_prepared_statements`.execute(database)).rows[0].count;
  return { database, countPrepared };
}

test.each([
  { limit: 3, counts: [1, 1, 2, 0, 1] },
  { limit: 0, counts: [0, 0, 0, 0, 0] },
])('a statement is prepared once, and a connection keeps at most $limit', async ({ limit, counts }) => {
  const { database, countPrepared } = connect(limit);
  const seen = [];
  for (const step of [1, 1, 2, 3, 4]) {
    const { rows } = await sql`select ${10} + ${sql.lit(step)} as total`.execute(database);
    expect(rows).toEqual([{ total: 10 + step }]);
    seen.push(await countPrepared());
  }
  expect(seen).toEqual(counts);
});

test('a statement outlives a migration that changes its columns, also in a transaction, and writes once', async () => {
  const { database } = connect(10);
  await sql`create table notes (id bigint)`.execute(migrator);
  const add = async (to, id) => (await sql`insert into notes values (${id}) returning *`.execute(to)).rows;
  await add(database, 1);

  await sql`alter table notes add column text text`.execute(migrator);
  expect(await database.transaction().execute((inside) => add(inside, 2))).toEqual([{ id: 2, text: null }]);
  for (const id of [3, 4]) expect(await add(database, id)).toEqual([{ id, text: null }]);
  expect((await sql`select count(*) from notes`.execute(migrator)).rows).toEqual([{ count: 4 }]);
});

test('a connection whose session is reset, as by a pooler, carries on without preparing', async () => {
  const { database, countPrepared } = connect(10);
  const echo = async (value) => (await sql`select ${value} as value`.execute(database)).rows[0].value;
  await echo(1);
  await sql`discard all`.execute(database);
  expect([await echo(2), await echo(3), await countPrepared()]).toEqual([2, 3, 0]);
});
