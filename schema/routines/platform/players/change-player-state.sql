-- _until is when a ban ends by itself, or null.
create or replace function platform.change_player_state(
  _id bigint, _state platform.player_state, _reason text, _until timestamptz
) returns bigint language plpgsql as $$
declare
  _player platform.players;
  _ban platform.sanctions;
begin
  perform platform.lock_queued_matches(_id);
  perform platform.lock_players(array[_id]);
  select * into _player from platform.players where id = _id;
  select * into _ban from platform.sanctions where player_id = _id and kind = 'ban' and is_open;
  if _player.erased_at is not null and _ban.is_open and _state = 'active' then
    -- The player stays erased, and the person may come back as a new one.
    perform platform.close_sanction(_id, 'ban');
    return _id;
  end if;
  perform platform.lock_player(_id);

  if _state <> 'active' then
    -- No match can start with this player in it, and the others that the queue chose are waiting.
    perform platform.give_up_seat(match_id, _id) from unnest(platform.lock_queued_matches(_id)) match_id;
  end if;
  if _state = 'banned' then
    perform platform.record_ban(_player);
    perform platform.impose_sanction(_id, 'ban', _reason, _until);
  end if;
  update platform.players set
    state = _state,
    state_reason = _reason,
    -- A timed ban may have ended and let the player get a token, which only a recent change of state stops.
    state_changed_at = case when state = _state and _ban.ends_at is null then state_changed_at else clock_timestamp() end
  where id = _id;
  return _id;
end $$;
