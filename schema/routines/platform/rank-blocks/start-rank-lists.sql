-- Gives one uncounted block to each region of a ranking that has outgrown two blocks of _size, and returns whether
-- there was any. _periods is as in `rankings`. Lock the blocks first, and commit soon after, because writers wait.
create or replace function platform.start_rank_lists(_size bigint, _periods bigint)
returns boolean language plpgsql
-- As in rank_in_regions.
set enable_sort = off set jit = off set lock_timeout = '250ms' as $$
declare
  _large platform.rank_lists[] := array(
    select row(null, r.owner_id, r.source, r.period, r.period_key, region.id)::platform.rank_lists
    from platform.rankings(_periods) r, platform.regions region
    where case when platform.rank_list_id(r, region.id) is null
      then platform.place_after(r, region.id, platform.top_key(), 0, 2 * _size) is not null end
  );
begin
  if cardinality(_large) = 0 then
    return false;
  end if;

  -- A writer who found no list has noted no change, so it must commit before the list is counted. Later writers
  -- queue behind this lock, and then find the list.
  perform pg_advisory_xact_lock(hashtextextended('platform.rank_lists', 0));
  with started as (
    insert into platform.rank_lists (owner_id, source, period, period_key, region_id)
    select owner_id, source, period, period_key, region_id from unnest(_large) returning id
  )
  insert into platform.rank_blocks select id, platform.top_key(), 0, null from started;
  return true;
exception when lock_not_available then
  -- Rather than hold everyone up behind a slow writer, leave it to the next run.
  return false;
end $$;
