-- Applies one batch of changes, and returns their number.
create or replace function platform.consume_day_changes(_batch bigint)
returns bigint language plpgsql as $$
declare
  _changes platform.day_changes[];
begin
  perform platform.lock_game_days();
  with consumed as (
    delete from platform.day_changes c
    where id = any (array(select id from platform.day_changes order by id limit _batch))
    returning c
  )
  select coalesce(array_agg(c), '{}') into _changes from consumed;
  perform platform.add_to_game_days(_changes);
  return cardinality(_changes);
end $$;
