-- Counts the next matches that have not been counted. Returns the last id that it looked at, or null at the end.
create or replace function platform.backfill_match_days(_after bigint, _batch bigint)
returns bigint /* or null */ language plpgsql as $$
declare
  -- The lock keeps a match from being finished or voided meanwhile.
  _matches platform.matches[] := array(
    select m from platform.matches m where id > _after order by id limit _batch for share
  );
  _uncounted platform.matches[];
begin
  with added as (
    insert into platform.match_days select game_id, platform.match_day(m), number from unnest(_matches) m
    on conflict do nothing returning game_id, number
  )
  select array_agg(m) into _uncounted from unnest(_matches) m where (game_id, number) in (table added);
  perform platform.count_match_days(_uncounted, 1, true);
  return (select max(id) from unnest(_matches) having count(*) = _batch);
end $$;
