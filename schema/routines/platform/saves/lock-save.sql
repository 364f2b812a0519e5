-- Locks a save's player, and refuses an actor who may not change the save. Every column is null if there is none.
-- A key may also correct the saves of a player who is banned or inactive.
create or replace function platform.lock_save(_actor platform.actor, _game_id bigint, _player_id bigint, _key text)
returns platform.saves language plpgsql as $$
declare
  _player platform.players := platform.lock_player(_player_id);
  _save platform.saves;
begin
  select * into _save from platform.saves where player_id = _player_id and game_id = _game_id and key = _key;
  if not platform.is_privileged(_actor) then
    if _player.state <> 'active' then
      perform platform.require_active(_actor, array[_player_id]);
    end if;
    if _save.locked then
      perform platform.refuse('save_locked', _key);
    end if;
  end if;
  return _save;
end $$;
