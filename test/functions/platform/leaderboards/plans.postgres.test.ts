import { sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import { startApi } from '../../../support/api.ts';
import { giveFriends } from '../../../support/crowd.ts';
import { platformFixtures } from '../../../support/platform.ts';
import { tendBlocks } from './blocks.ts';
import { crowdBoard } from './crowded-board.ts';

const api = await startApi();
const make = await platformFixtures(api);
const [game, first] = [await make.game(), await make.player()];
const TIED = 8_000;
await sql`alter table platform.player_games set (autovacuum_enabled = false)`.execute(api.database);
await make.finishedMatch(game, [first, 0]);
await giveFriends(api, first, 5);
await crowdBoard(api.database, game.reference, TIED, { points: '0', best: '0', rating: '0' });

/** The rows and index entries that a page of 10 reads from the totals and their blocks. */
function rowsRead(planning, { by, friendsOf = null, around = null, afterId = null }) {
  return api.database.transaction().execute(async (transaction) => {
    const soFar = async () => {
      const { rows } = await sql`
        select sum(pg_stat_get_xact_tuples_returned(oid))::bigint as read
        from pg_class where relname ~ '^(player_games|rank_)'`.execute(transaction);
      return rows[0].read;
    };
    await sql`select set_config('plan_cache_mode', ${planning}, true)`.execute(transaction);
    const before = await soFar();
    await sql`
      select * from platform.read_leaderboard(
        ${game.reference}, ${by}::platform.board_measure, null, ${friendsOf}::bigint, ${around}::bigint,
        0, ${afterId}::bigint, 10
      )`.execute(transaction);
    return (await soFar()) - before;
  });
}

describe.each(['before', 'after'])('in one great tie, %s statistics are gathered', (when) => {
  test.each(['force_custom_plan', 'force_generic_plan'])(
    'a page reads itself, and without blocks the players above it once (%s)',
    async (planning) => {
      if (when === 'after') await sql`vacuum analyze platform.player_games`.execute(api.database);
      for (const by of ['points', 'best', 'rating']) {
        for (const view of [{}, { friendsOf: first.id }, { around: first.id + 20 }])
          expect(await rowsRead(planning, { by, ...view }), by).toBeLessThan(100);
        const deep = await rowsRead(planning, { by, afterId: TIED / 2 });
        expect(Math.abs(deep - TIED / 2), by).toBeLessThan(100);
      }
    },
  );
});

test('with blocks, a deep page reads their counts and a block or two, tied or not', async () => {
  await sql`update platform.player_games set points = -player_id`.execute(api.database);
  await tendBlocks(api.database, 100);
  await sql`update platform.player_games set best = 1 where player_id % 400 = 0`.execute(api.database);
  await sql`vacuum platform.player_games, platform.rank_blocks`.execute(api.database);
  for (const planning of ['force_custom_plan', 'force_generic_plan'])
    for (const by of ['points', 'best', 'rating'])
      expect(await rowsRead(planning, { by, around: TIED - 50 }), by).toBeLessThan(TIED / 10);
});
