-- Rebuilds days until it has done _batch of them, or read about 20 times as many rows. False if none is left.
create or replace function platform.continue_days_rebuild(_batch bigint)
returns boolean language plpgsql as $$
declare
  _next record;
  _rows bigint := 0;
begin
  perform platform.lock_game_days();
  for _next in select game_id, day from platform.game_days where awaits_rebuild order by game_id, day limit _batch loop
    _rows := _rows + platform.rebuild_game_day(_next.game_id, _next.day);
    exit when _rows >= _batch * 20;
  end loop;
  return exists (select from platform.game_days where awaits_rebuild);
end $$;
