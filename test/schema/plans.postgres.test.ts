import { sql } from 'kysely';
import { afterAll, describe, expect, test } from 'vitest';
import { listDays } from '../../functions/platform/days/queries.ts';
import { daysQuery } from '../../functions/platform/days/schemas.ts';
import { deleteGame } from '../../functions/platform/games/queries.ts';
import { listGameMatches, listPlayerMatches } from '../../functions/platform/matches/reads.ts';
import { matchQuery } from '../../functions/platform/matches/schemas.ts';
import { listPlayers, updatePlayer } from '../../functions/platform/players/queries.ts';
import { listDeliveries } from '../../functions/platform/webhooks/queries.ts';
import { load } from '../bench/scale/load.ts';
import {
  BUSY_CONVERSATION,
  BUSY_WEBHOOK,
  HEAVY_PLAYER,
  HOT_GAME,
  QUIET_REGION,
  RATED_GAME,
} from '../bench/scale/rows.ts';
import { daysAgo } from '../functions/platform/days/fixtures.ts';
import { createDirectDatabase } from '../support/database.ts';

const { database, url, close } = await createDirectDatabase();
afterAll(close);
// The heavy player then has about 1,000 matches, and 300 players have a name that starts with "a".
await load(url, 5_000, () => {});

const run = (text) => (transaction) => sql.raw(text).execute(transaction);
await run(`
  insert into platform.games (reference, name, name_key, url) values ('UNPLAYED00', 'New', 'new', 'https://example.com');
  `)(database);
await run(`
  update platform.matches set voided_at = now()
  where state <> 'finished' and id in (select match_id from platform.match_players where player_id = ${HEAVY_PLAYER})
  `)(database);

/** The rows and index entries that `work` reads from the tables that grow. What it writes is undone. */
async function rowsRead(planning, work, tables = '^(player|match|purchase|save|season_|game_day)') {
  const transaction = await database.startTransaction().execute();
  const soFar = async () => {
    const { rows } = await sql`
      select sum(pg_stat_get_xact_tuples_returned(oid))::bigint as read from pg_class
      where relnamespace = 'platform'::regnamespace and relname ~ ${tables}`.execute(transaction);
    return rows[0].read;
  };
  try {
    await sql`select set_config('plan_cache_mode', ${planning}, true)`.execute(transaction);
    const before = await soFar();
    await work(transaction);
    return (await soFar()) - before;
  } finally {
    await transaction.rollback().execute();
  }
}

const players = (filter) => (transaction) => listPlayers(transaction, { limit: 5, ...filter }, true);
const matches = (filter) => (transaction) =>
  listPlayerMatches(transaction, { kind: 'key' }, HEAVY_PLAYER, { limit: 5, ...filter });

const WORK = {
  'listing the newest region': players({ region: QUIET_REGION }),
  'a late page of a large region': players({ region: 'Europe', cursor: 4_000 }),
  'a search in a small region': players({ search: 'a', region: QUIET_REGION }),
  "a player's matches in a region that they never played in": matches({ region: 'Asia' }),
  "a player's unfinished matches": matches({ state: 'to_be_started' }),
  "a game's matches of two days long ago": (transaction) =>
    listGameMatches(
      transaction,
      { kind: 'key' },
      HOT_GAME,
      matchQuery.parse({ from: daysAgo(300), to: daysAgo(299), limit: 5 }),
    ),
  'moving region': (transaction) => updatePlayer(transaction, HEAVY_PLAYER, { region: 'Asia' }),
  'writing, reading and deleting a save': run(`
    select platform.delete_save(actor, game, id, 'slot1', null)
    from (values (platform.actor_with_id(7), '${HOT_GAME}', 7)) given (actor, game, id)
    where (platform.put_save(actor, game, id, 'slot1', 'x', 'text/plain', null, null, null, null)).version > 0
      and exists (select from platform.read_save(actor, game, id, 'slot1', null, null))`),
  "a season's top ratings": run(`
    select from platform.read_season_ratings('${RATED_GAME}', 2, null, null, null, null, null, 5)`),
  'deleting an unplayed game': (transaction) => deleteGame(transaction, 'UNPLAYED00'),
  'voiding a match that was not a best score': run(`
    select platform.void_match(platform.privileged_actor(), _id, true) from platform.record_match(
      platform.privileged_actor(), '${HOT_GAME}',
      '{"kind": "single", "difficulty": 1, "maxPlayers": 1, "players": [{"playerId": ${HEAVY_PLAYER}, "score": 1}]}',
      null, null, null
    ) _id`),
};

describe.each(['force_custom_plan', 'force_generic_plan'])('with %s', (planning) => {
  test('a year of daily figures reads a row or two a day, however many played', async () => {
    const year = daysQuery.parse({ from: daysAgo(365) });
    const read = await rowsRead(planning, (transaction) => listDays(transaction, HOT_GAME, year));
    expect(read).toBeGreaterThan(300);
    expect(read).toBeLessThan(2 * 366);
  });

  test("a webhook's pending deliveries are found without reading the delivered ones", async () => {
    const pending = (transaction) =>
      listDeliveries(transaction, BUSY_WEBHOOK, { limit: 5, state: 'pending' });
    expect(await rowsRead(planning, pending, '^outbox')).toBeLessThan(50);
  });

  test('unread messages are read once, however many players the reader blocks', async () => {
    const { rows } = await run(`
      select count(*) from platform.messages where conversation_id = ${BUSY_CONVERSATION} and number > 100`)(
      database,
    );
    const count = run(`select platform.count_blocked_unread(${BUSY_CONVERSATION}, ${HEAVY_PLAYER}, 100)`);
    const read = await rowsRead(planning, count, '^messages');
    expect(read).toBeGreaterThan(0);
    expect(read).toBeLessThan(2 * rows[0].count);
  });

  test.each(Object.keys(WORK))('%s reads no history and no whole table', async (name) => {
    expect(await rowsRead(planning, WORK[name])).toBeLessThan(150);
  });
});

test.each(['force_custom_plan', 'force_generic_plan'])(
  "a step of a new badge's awards does not reread those of the steps before (%s)",
  async (planning) => {
    const steps = (count) =>
      rowsRead(planning, async (transaction) => {
        await run(`
          insert into platform.badges (game_id, name, name_key, threshold, image_url)
          values (1, 'All', 'all', 0, 'https://example.com')`)(transaction);
        await run(`select platform.backfill_badges(100) from generate_series(1, ${count})`)(transaction);
      });
    expect(await steps(20)).toBeLessThan(2.5 * (await steps(10)));
  },
);
