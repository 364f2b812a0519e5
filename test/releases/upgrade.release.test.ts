import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { migrate } from '../../functions/migrate/migrate.ts';
import { connectDataApi } from '../../functions/shared/database/data-api/connect.ts';
import { silentLogger } from '../../functions/shared/logger.ts';
import { readSchemaFiles } from '../../schema/files.ts';
import { createPostgresPool } from '../../server/database/postgres.ts';
import { startDataApi } from '../support/data-api/server.ts';
import { ok } from '../support/http.ts';
import { platformFixtures } from '../support/platform.ts';
import { administer } from '../support/template.ts';
import { describeSchema } from './describe-schema.ts';
import { checkOut, PROJECT_ROOT, RELEASES } from './releases.ts';
import { ADMIN_KEY, emptyDatabase, gameon, serve } from './run.ts';
import { startTraffic } from './traffic.ts';

const LATENCY_MS = 30;
const today = readSchemaFiles();

/** The database as the migrate function reaches it: through the Data API, and far away. */
async function connectFromAfar(url) {
  const pool = createPostgresPool(url, silentLogger);
  const acquire = async () => {
    const session = await pool.acquire();
    return { ...session, run: (...call) => sleep(LATENCY_MS).then(() => session.run(...call)) };
  };
  const dataApi = await startDataApi({ ...pool, acquire });
  const database = connectDataApi({ ...dataApi.connection, deadline: () => Date.now() + 300_000 });
  onTestFinished(() => database.destroy().finally(dataApi.close));
  return { database, calls: dataApi.calls };
}

async function deployRelease(commit) {
  const release = await checkOut(commit);
  const url = await emptyDatabase();
  await gameon(release, ['seed'], { DATABASE_URL: url });
  const server = await serve(release, { DATABASE_URL: url });
  return { release, url, server, ...(await connectFromAfar(url)) };
}

const withRoutine = (files, name, sql) => ({ ...files, routines: [...files.routines, { name, sql }] });

/** Reported and not asserted, because a time depends on the machine. */
function report(change, { tookMs, requests, stallMs }) {
  console.log(`${change}: took ${tookMs} ms, beside ${requests} requests. The longest waited ${stallMs} ms.`);
}

describe.each(RELEASES)('the server of %s', (commit) => {
  test("serves through today's migration and later ones, and deploying it again changes nothing", async () => {
    const { release, url, server, database } = await deployRelease(commit);
    const traffic = await startTraffic(server);
    const withFunction = withRoutine(
      today,
      'routines/next.sql',
      'create or replace function platform.next() returns int language sql as $$ select 1 $$',
    );
    const withView = withRoutine(
      withFunction,
      'routines/next.view.sql',
      'create or replace view platform.next_players as select id from platform.players',
    );
    report('No migration', await traffic.during(() => sleep(2000)));
    report("Today's migration", await traffic.during(() => migrate(database, today)));
    for (const [change, files] of Object.entries({ 'A function': withFunction, 'A view': withView })) {
      const run = await traffic.during(() => migrate(database, files));
      expect(run.result.routines).not.toEqual([]);
      report(change, run);
    }

    const upgraded = await describeSchema(url);
    expect(await gameon(release, ['migrate'], { DATABASE_URL: url })).toContain('nothing to apply');
    expect(await describeSchema(url)).toEqual(upgraded);
    await traffic.finish();

    const restarted = await serve(release, { DATABASE_URL: url });
    await gameon(release, ['smoke'], { GAMEON_URL: restarted.url, GAMEON_KEY: ADMIN_KEY });
  });

  // Such a request has already entered the release's routine, which then goes on among today's triggers.
  test('writes that wait for the migration are in the daily figures, once', async () => {
    const { url, server, database } = await deployRelease(commit);
    const make = await platformFixtures(server, []);
    const [ann, bob, cat, dan] = await make.players(4);
    const game = await make.game();
    // Any other key would wait earlier, while it is being checked.
    const send = (method, path, body) => ok(server.admin.send(method, game.path + path, body));
    const single = ({ id }, state) => ({
      kind: 'single',
      difficulty: 1,
      state,
      players: [{ playerId: id, score: 1 }],
    });
    const [running, toVoid] = [
      await send('POST', '/matches', single(bob, 'in_progress')),
      await send('POST', '/matches', single(cat, 'finished')),
    ];
    const waiting = async () =>
      (
        await administer(
          url,
          "select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'",
        )
      ).length;

    const { writes } = await database.transaction().execute(async (transaction) => {
      await migrate(transaction, today);
      const writes = [
        send('POST', '/matches', single(ann, 'finished')),
        send('PUT', `/matches/${running.number}/state`, { state: 'finished' }),
        send('DELETE', `/matches/${toVoid.number}`),
        send('POST', '/purchases', { playerId: dan.id, price: '2.50' }),
      ];
      await vi.waitUntil(async () => (await waiting()) >= writes.length, { timeout: 30_000 });
      return { writes };
    });
    await Promise.all(writes);

    const upgraded = await serve(PROJECT_ROOT, { DATABASE_URL: url });
    await ok(upgraded.admin.post('/v1/statistics/refresh'));
    const { items } = await ok(upgraded.admin.get(`${game.path}/statistics/days`));
    const total = (figure) => items.reduce((sum, day) => sum + day[figure], 0);
    expect(['matches', 'newPlayers', 'purchases'].map(total)).toEqual([2, 2, 1]);
  });
});

test('a new column is filled from a million rows in steps, while the last release serves', async () => {
  const { url, server, database, calls } = await deployRelease(RELEASES.at(-1));
  await administer(
    url,
    `insert into platform.sign_in_failures (source) select i::text from generate_series(1, 1000000) i;
     analyze platform.sign_in_failures`,
  );
  const table = 'platform.sign_in_failures';
  const migration = { name: 'migrations/9999-next.sql', sql: `alter table ${table} add source_length int` };
  const backfill = {
    name: 'backfills/9999-next.sql',
    sql: `with filled as (
      update ${table} set source_length = length(source)
      where id in (select id from ${table} where id > :after order by id limit 20000) returning id
    ) select max(id) as position from filled`,
  };
  const next = {
    ...today,
    migrations: [...today.migrations, migration],
    backfills: [...today.backfills, backfill],
  };

  await migrate(database, today);
  const traffic = await startTraffic(server);
  report('A backfill of a million rows', await traffic.during(() => migrate(database, next)));
  await traffic.finish();

  const steps = calls.filter(({ sql }) => sql?.includes('with filled'));
  expect(steps).toHaveLength(51);
  expect(steps.filter(({ transactionId }) => transactionId)).toEqual([]);
  expect(await administer(url, `select count(source_length)::int from ${table}`)).toEqual([
    { count: 1_000_000 },
  ]);
});
