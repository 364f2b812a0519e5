import fc from 'fast-check';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { startApi } from '../../../support/api.ts';
import { ok } from '../../../support/http.ts';
import { platformFixtures } from '../../../support/platform.ts';
import { run } from '../../jobs/fixtures.ts';
import { boardFixtures } from '../boards/fixtures.ts';
import { blockCounts, miscounted, tendBlocks } from './blocks.ts';

const api = await startApi();
const { admin, database } = api;
const make = await platformFixtures(api);
const { board, season } = boardFixtures(api, make);

const game = await make.game({ rated: true });
await season(game, -1, 1);
const runs = await board(game, { periods: ['day'], keep: 'sum', fromMatches: true });
const players = await make.players(12);
const matches = [];
const pathOf = ({ id }) => `/v1/players/${id}`;
const canPlay = ({ state = 'active' }) => state === 'active';

async function setState(player, state) {
  await make.setState(player, state);
  player.state = state;
}

const EVENTS = {
  async finish(player, n) {
    const rivals = players.filter((p) => p !== player && canPlay(p) && p.region === player.region);
    if (!canPlay(player) || rivals.length === 0) return;
    matches.push(await make.finishedMatch(game, [player, n % 3], [rivals[n % rivals.length], n % 2]));
  },
  score: (player, n) => canPlay(player) && ok(runs.submit(player, (n % 5) - 2)),
  void: (_, n) => matches.length > 0 && ok(admin.delete(matches.splice(n % matches.length, 1)[0].path)),
  ban: (player) => setState(player, canPlay(player) ? 'banned' : 'active'),
  move(player) {
    player.region = player.region === 'Europe' ? 'Asia' : 'Europe';
    return ok(admin.patch(pathOf(player), { region: player.region }));
  },
  async erase(player) {
    await ok(admin.delete(pathOf(player)));
    players[players.indexOf(player)] = await make.player();
  },
  removeResults: ({ id }) =>
    sql`select from platform.remove_results(${game.reference}, ${id})`.execute(database),
  async rebuild({ id }) {
    await sql`update platform.player_games set points = 99 where player_id = ${id}`.execute(database);
    await run(database, { only: ['statistics'], full: true });
  },
  // Blocks of 5 merge those of 1, and few steps leave the work half done.
  tend: (_, n) => tendBlocks(database, [1, 1, 2, 5][n % 4], { steps: 1 + (n % 3) }),
  recount: () => tendBlocks(database, 1, { full: true, steps: 2 }),
};

test('after any history, counting by blocks agrees with a sort', async () => {
  for (const [n, player] of players.entries()) await EVENTS.finish(player, n);
  await tendBlocks(database, 1);
  const blocks = await blockCounts(database);
  for (const source of ['points', 'best', 'rating', 'season', 'board'])
    expect(blocks[source], source).toBeGreaterThan(5);

  const names = [...Object.keys(EVENTS), 'finish', 'finish', 'finish', 'score', 'tend', 'tend'];
  const event = fc.tuple(fc.constantFrom(...names), fc.nat(players.length - 1), fc.nat(59));
  const history = fc.sample(fc.noBias(event), { seed: 36, numRuns: 60 });
  expect(new Set(history.map(([name]) => name))).toEqual(new Set(names));
  for (const [step, [name, who, n]] of history.entries()) {
    await EVENTS[name](players[who], n);
    expect(await miscounted(database), `${step}: ${name}`).toEqual([]);
  }
});

test('changes do not pile up where the job never runs', async () => {
  await tendBlocks(database, 1);
  const pending = sql`select (select count(*) from platform.rank_changes) as left,
    (select last_value from platform.rank_changes_id_seq) as noted`;
  const before = (await pending.execute(database)).rows[0];
  for (let turn = 0; turn < 60; turn++)
    await sql`
      update platform.player_games set points = points + 1, best = best + 1, rating = rating + 1`.execute(
      database,
    );
  const after = (await pending.execute(database)).rows[0];
  expect(after.noted - before.noted).toBeGreaterThan(1000);
  expect(after.left).toBeLessThan(500);
  expect(await miscounted(database)).toEqual([]);
});

test("a full run finds a board's past periods, and a deleted board's blocks go", async () => {
  const old = await board(game, { periods: ['day'] });
  const crowd = await make.players(3);
  for (const days of [100, 10, 1]) {
    for (const player of crowd) await ok(old.submit(player, 1));
    await old.age(days);
  }
  await ok(admin.delete(runs.path));
  await run(database, { only: ['deleted-boards'] });
  await tendBlocks(database, 1);
  expect((await blockCounts(database)).board).toBe(2 * 2);
  await tendBlocks(database, 1, { full: true });
  expect((await blockCounts(database)).board).toBe(3 * 2);

  await ok(admin.delete(old.path));
  await run(database, { only: ['deleted-boards'] });
  await tendBlocks(database, 1);
  expect((await blockCounts(database)).board).toBeUndefined();
});
