import { sql } from 'kysely';
import { run } from '../../jobs/fixtures.ts';

/** Runs the job that cuts rankings into blocks of `size`, to its end or for a number of steps. */
export const tendBlocks = (database, size, options = {}) =>
  run(database, { only: ['rank-blocks'], batchSize: size, ...options });

/** Every place whose count of players above, in all regions or its own, differs from what a sort gives. */
export async function miscounted(database) {
  const { rows } = await sql`
    with sorted as (
      select p.*, scope.regions,
        row_number() over (list order by sort_key, tie_key) - 1 as above,
        rank() over (list order by sort_key) - 1 as better
      from platform.places p,
        lateral (values (array[region_id]), (array(select id from platform.regions))) scope (regions)
      where ranked and region_id is not null
      window list as (partition by source, owner_id, period, period_key, regions)
    )
    select source, player_id, above, better, counted.*
    from sorted, platform.count_above(row(source, owner_id, period, period_key), regions, sort_key, tie_key) counted
    where (players, tied) is distinct from (above, above - better)`.execute(database);
  return rows;
}

/** How many blocks each source of rankings has, as in `{ points: 4 }`. */
export async function blockCounts(database) {
  const { rows } = await sql`
    select source, count(*) from platform.rank_lists l join platform.rank_blocks on list_id = l.id group by source
  `.execute(database);
  return Object.fromEntries(rows.map(({ source, count }) => [source, count]));
}
