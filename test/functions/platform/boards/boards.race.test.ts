import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { startApi } from '../../../support/api.ts';
import { ok, outcome } from '../../../support/http.ts';
import { startSlowInstance } from '../../../support/overlap.ts';
import { platformFixtures } from '../../../support/platform.ts';
import { run } from '../../jobs/fixtures.ts';
import { boardFixtures, tier } from './fixtures.ts';

const api = await startApi();
const make = await platformFixtures(api);
const slow = await startSlowInstance(api);
const { board, season, gameWithCoins } = boardFixtures(api, make);
const [ann, bob] = await make.players(2);

const settle = (options, database = api.database) => run(database, { only: ['board-periods'], ...options });
const slowScore = ({ path }, { id }, score) => slow.send('POST', `${path}/scores`, { playerId: id, score });

/** Time passes without any of the locks that changing a season takes. */
function endSeason({ id }) {
  return api.database.transaction().execute(async (transaction) => {
    await sql`set local session_replication_role = replica`.execute(transaction);
    await sql`update platform.seasons set ends_at = now() - interval '1 millisecond' where id = ${id}`.execute(
      transaction,
    );
  });
}

async function seasonBoard() {
  const game = await gameWithCoins();
  const running = await season(game, -1, 1);
  return {
    game,
    running,
    made: await board(game, { periods: ['season'], rewards: [tier('season', 1, 100)] }),
  };
}

test('simultaneous scores of one player all add up', async () => {
  const made = await board(await make.game(), { keep: 'sum', decimals: 1, periods: ['day', 'all'] });
  await Promise.all(Array.from({ length: 20 }, () => ok(made.submit(ann, 0.1))));
  for (const period of made.periods) expect(await made.ranks(`period=${period}`)).toEqual([[1, ann.id, 2]]);
});

test('a player sees their new score at once, while others read the same page', async () => {
  const made = await board(await make.game());
  const playOn = async (player) => {
    for (let score = 1; score <= 15; score++) {
      await ok(made.submit(player, score));
      expect(await made.entries()).toContainEqual(
        expect.objectContaining({ playerId: player.id, value: score }),
      );
    }
  };
  await Promise.all((await make.players(8)).map(playOn));
});

test("a period's first score keeps no other player waiting", async () => {
  const game = await make.game();
  await season(game, -1, 1);
  const made = await board(game, { periods: ['day', 'season', 'all'] });
  await slow.overlap(
    slowScore(made, ann, 1),
    () => ok(made.submit(bob, 2)),
    async () => expect(await made.ranks()).toEqual([[1, bob.id, 2]]),
  );
});

test('a score that is still being stored when its period ends is seen by the payout', async () => {
  const { game, running, made } = await seasonBoard();
  await ok(made.submit(ann, 1));
  await slow.overlap(() => slowScore(made, bob, 2)().then(() => endSeason(running)), settle);
  expect(await game.coins(ann, bob)).toEqual([0, 100]);
});

test('a score that began before the end but waited until after the close counts in the next period alone', async () => {
  const { game, running, made } = await seasonBoard();
  await ok(made.submit(ann, 1));
  await slow.overlap(
    () => sql`select platform.lock_players(array[${bob.id}::bigint])`.execute(slow.database),
    () => ok(made.submit(bob, 2)),
    async () => {
      await endSeason(running);
      await season(game, 0, 1);
      await settle();
    },
  );
  expect([await made.ranks('at=previous'), await made.ranks()]).toEqual([[[1, ann.id, 1]], [[1, bob.id, 2]]]);
  expect(await game.coins(ann, bob)).toEqual([100, 0]);
});

test.each([0, 1])('two runs pay once, when they meet after %d steps', async (steps) => {
  const { game, running, made } = await seasonBoard();
  await ok(made.submit(ann, 1));
  await endSeason(running);
  await settle({ steps });
  await slow.overlap(() => settle({ steps: 1 }, slow.database), settle);
  expect(await game.coins(ann)).toEqual([100]);
});

test('a winner who is banned while the payout waits for them gets nothing', async () => {
  const { game, running, made } = await seasonBoard();
  const cheater = await make.player();
  await ok(made.submit(cheater, 9));
  await ok(made.submit(ann, 1));
  await endSeason(running);
  await slow.overlap(slow.send('PUT', `/v1/players/${cheater.id}/state`, { state: 'banned' }), settle);
  expect(await game.coins(cheater, ann)).toEqual([0, 100]);
});

test('a first score that is still being stored is seen by a ban, a change of order and the deletion of its season', async () => {
  const cheater = await make.player();
  let { made, running } = await seasonBoard();
  await slow.overlap(slowScore(made, cheater, 1), () => make.setState(cheater, 'banned'));
  expect(await made.ranks()).toEqual([]);

  ({ made } = await seasonBoard());
  const reorder = () => outcome(api.admin.patch(made.path, { order: 'lowest' }));
  expect(await slow.overlap(slowScore(made, ann, 1), reorder)).toBe('409 board_has_entries');

  ({ made, running } = await seasonBoard());
  const drop = () => outcome(api.admin.delete(running.path));
  expect(await slow.overlap(slowScore(made, ann, 1), drop)).toBe('409 season_has_entries');
});

test('a season cannot be extended while it is being closed', async () => {
  const { running, made } = await seasonBoard();
  await ok(made.submit(ann, 1));
  await endSeason(running);
  // As a change that read the clock just before the end would do.
  const extend = () =>
    sql`update platform.seasons set ends_at = now() + interval '1 hour' where id = ${running.id}`.execute(
      api.database,
    );
  await expect(slow.overlap(() => settle({ steps: 1 }, slow.database), extend)).rejects.toThrow(
    'season_closed',
  );
});
