import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { startApi } from '../../../support/api.ts';
import { ok } from '../../../support/http.ts';
import { startSlowInstance } from '../../../support/overlap.ts';
import { platformFixtures } from '../../../support/platform.ts';
import { boardFixtures } from '../boards/fixtures.ts';
import { blockCounts, miscounted, tendBlocks } from './blocks.ts';

const api = await startApi();
const { database } = api;
const make = await platformFixtures(api);
const slow = await startSlowInstance(api);
const { board } = boardFixtures(api, make);
const [game, players] = [await make.game(), await make.players(8)];
const last = players.at(-1);

async function filledBoard() {
  const filled = await board(game, { keep: 'latest' });
  for (const [n, player] of players.entries()) await ok(filled.submit(player, -n));
  return filled;
}

const slowScore = ({ path }, { id }, score) => slow.send('POST', `${path}/scores`, { playerId: id, score });
const slowStep = () => sql`select platform.tend_rank_blocks(1)`.execute(slow.database);

test('a score that began before its ranking had blocks is counted', async () => {
  const runs = await filledBoard();
  await slow.overlap(slowScore(runs, last, 9), () => tendBlocks(database, 1));
  await tendBlocks(database, 1);
  expect((await blockCounts(database)).board).toBeGreaterThan(5);
  expect(await miscounted(database)).toEqual([]);
});

test('a score that arrives while the first block is being made is counted', async () => {
  const runs = await filledBoard();
  await slow.overlap(slowStep, () => ok(runs.submit(last, 9)));
  await tendBlocks(database, 1);
  expect(await miscounted(database)).toEqual([]);
});

test('a score in flight while blocks are counted and split is counted, and holds nobody up', async () => {
  const runs = await filledBoard();
  await tendBlocks(database, 1, { steps: 1 });
  // The slow score commits only after this has ended.
  const others = async () => {
    await tendBlocks(database, 1);
    await ok(runs.submit(players[0], 8));
  };
  await slow.overlap(slowScore(runs, last, 9), async () => {}, others);
  expect(await miscounted(database)).toEqual([]);
});

test('a writer whose turn it is to fold does not wait for one who is folding', async () => {
  const runs = await filledBoard();
  await tendBlocks(database, 1);
  const foldNext = (id) => sql`select setval('platform.rank_changes_id_seq', ${id - 1})`.execute(database);
  await foldNext(1000);
  const other = () => foldNext(1500).then(() => ok(runs.submit(players[0], 8)));
  await slow.overlap(slowScore(runs, last, 9), async () => {}, other);
  expect(await miscounted(database)).toEqual([]);
});

test('counts are exact at every moment, with writers beside two runs of the job', async () => {
  const runs = await filledBoard();
  let isWriting = true;
  const writers = players.map(async (player, n) => {
    for (let turn = 0; turn < 12; turn++) await ok(runs.submit(player, (n * turn) % 5));
  });
  const meanwhile = async (work) => {
    do await work();
    while (isWriting);
  };
  await Promise.all([
    Promise.all(writers).finally(() => {
      isWriting = false;
    }),
    meanwhile(() => tendBlocks(database, 1, { steps: 3 })),
    meanwhile(() => tendBlocks(database, 5, { steps: 3 })),
    meanwhile(async () => expect(await miscounted(database)).toEqual([])),
  ]);
  expect(await miscounted(database)).toEqual([]);
});
