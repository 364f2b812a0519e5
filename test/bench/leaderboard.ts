import { randomBytes } from 'node:crypto';
import { sql } from 'kysely';
import { migrate } from '../../functions/migrate/migrate.ts';
import { readLeaderboard } from '../../functions/platform/leaderboards/queries.ts';
import { leaderboardQuery } from '../../functions/platform/leaderboards/schemas.ts';
import { silentLogger } from '../../functions/shared/logger.ts';
import { readSchemaFiles } from '../../schema/files.ts';
import { connectPostgres } from '../../server/database/postgres.ts';
import { tendBlocks } from '../functions/platform/leaderboards/blocks.ts';
import { administer, databaseUrl } from '../support/template.ts';
import { median, printTable } from './report.ts';

const SIZES = [100_000, 1_000_000];
const ROUNDS = 101;
const GAME = 'BENCHMARK0';

export async function benchLeaderboard() {
  const serverUrl = process.env.TEST_DATABASE_URL;
  if (!serverUrl) {
    console.log('\nThe leaderboard benchmark needs PostgreSQL: set TEST_DATABASE_URL.');
    return;
  }
  // A database for each size, so that the small board has small indexes too.
  const names = SIZES.map(() => `gameon_bench_${randomBytes(6).toString('hex')}`);
  const databases = names.map((name) => connectPostgres(databaseUrl(serverUrl, name), silentLogger));
  try {
    for (const [n, size] of SIZES.entries()) {
      await administer(serverUrl, `create database ${names[n]} template template0 encoding 'UTF8'`);
      await migrate(databases[n], readSchemaFiles());
      await administer(databaseUrl(serverUrl, names[n]), rowsFor(size));
      await administer(databaseUrl(serverUrl, names[n]), 'vacuum analyze');
      await tendBlocks(databases[n], 1000);
      await play(databases[n]);
    }
    await report(databases);
  } finally {
    for (const database of databases) await database.destroy();
    for (const name of names) await administer(serverUrl, `drop database if exists ${name} with (force)`);
  }
}

/**
 * Points are scattered over 100,000 values, and every best score is zero. A board has the points too.
 * Triggers and foreign keys are off, as in a bulk load.
 */
const rowsFor = (size) => `
  set session_replication_role = replica; set synchronous_commit = off;
  insert into platform.regions (name, name_key) select n, n from generate_series(1, 4) n;
  insert into platform.games (reference, name, name_key, url) values ('${GAME}', 'Bench', 'bench', 'https://example.com');
  insert into platform.boards
    (game_id, key, name, sort_order, keep, periods, time_zone, decimals, client_scores, is_public, from_matches, rewards)
  values (1, 'runs', 'Runs', 'highest', 'sum', '{all}', 'UTC', 0, true, true, false, '[]');
  insert into platform.players (id, username, username_key, region_id)
  select id, name, name, 1 + id % 4 from generate_series(1, ${size}) id, concat('player', id) name;
  insert into platform.player_games (player_id, game_id, matches, points, best, board_region_id)
  select id, 1, 1, id * 7919 % 100000, 0, region_id from platform.players;
  insert into platform.board_entries
    (player_id, board_id, period, period_key, region_id, value, sort_key, achieved_at, has_history)
  select player_id, 1, 'all', 0, board_region_id, points, -points, now(), false from platform.player_games`;

/** Leaves almost as many changes unfolded as there can be. */
async function play(database) {
  await sql`update platform.player_games set points = points + 1 where player_id <= 120`.execute(database);
  await sql`
    update platform.board_entries set value = value + 1, sort_key = sort_key - 1 where player_id <= 120
  `.execute(database);
}

async function report(databases) {
  const middles = await Promise.all(databases.map((database, n) => playerAt(database, SIZES[n] / 2)));
  const lasts = await Promise.all(databases.map((database, n) => playerAt(database, SIZES[n] - 1000)));
  const reads = {
    'Top page': (n) => readTotals(databases[n], {}),
    'Top page of a region': (n) => readTotals(databases[n], { region: '1' }),
    'Top page, all tied at zero': (n) => readTotals(databases[n], { by: 'best' }),
    'Around the middle player': (n) => readTotals(databases[n], { around: middles[n] }),
    'Around one of the last': (n) => readTotals(databases[n], { around: lasts[n] }),
    'Around the middle, all tied': (n) => readTotals(databases[n], { by: 'best', around: SIZES[n] / 2 }),
    'Around the middle of a region, all tied': (n) =>
      readTotals(databases[n], { by: 'best', region: '1', around: SIZES[n] / 2 }),
    'Around the middle of a board': (n) => readBoard(databases[n], middles[n]),
  };
  const rows = [];
  for (const [name, read] of Object.entries(reads)) {
    const times = SIZES.map(() => []);
    // In turns, so that other load on the machine weighs on both sizes alike.
    for (let round = 0; round < ROUNDS; round++)
      for (const n of SIZES.keys()) times[n].push(await timeRead(() => read(n)));
    const [small, large] = times.map(median);
    rows.push({
      Read: name,
      '100,000 players': `${small.toFixed(1)} ms`,
      '1,000,000 players': `${large.toFixed(1)} ms`,
      Ratio: (large / small).toFixed(2),
    });
  }
  printTable('Leaderboards: median time of a page of 50, over 4 regions', rows);
}

async function playerAt(database, position) {
  const { rows } = await sql`
    select player_id from platform.player_games order by points desc, player_id offset ${position} limit 1
  `.execute(database);
  return rows[0].playerId;
}

async function readTotals(database, view) {
  return (await readLeaderboard(database, GAME, leaderboardQuery.parse(view))).items;
}

async function readBoard(database, around) {
  const { rows } = await sql`
    select * from platform.read_entries(${GAME}, 'runs', null, null, false, null, null, null, null, ${around}, null, null, 50)
    limit 50`.execute(database);
  return rows;
}

async function timeRead(read) {
  const started = performance.now();
  const items = await read();
  if (items.length !== 50) throw new Error(`A page had ${items.length} players`);
  return performance.now() - started;
}
