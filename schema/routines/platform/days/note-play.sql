-- Counts a player today, for a score, a save or a transaction. They must be locked.
-- After their first of the day this reads one row, and writes nothing.
create or replace function platform.note_play(_game_id bigint, _player_id bigint)
returns void language plpgsql as $$
declare
  _today date := platform.utc_day(clock_timestamp());
begin
  perform from platform.player_days
  where player_id = _player_id and game_id = _game_id and day = _today and has_other_play;
  if found then
    return;
  end if;
  -- A score does not keep its game from being deleted meanwhile.
  perform from platform.games where id = _game_id for key share;
  if found then
    perform platform.change_player_days(array[(_player_id, _game_id, _today, 0, true)::platform.player_days]);
  end if;
end $$;
