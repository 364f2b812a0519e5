create or replace function platform.open_session(_player_id bigint, _refresh_hash text)
returns setof platform.session_view language plpgsql rows 1 as $$
declare
  _player platform.players := platform.lock_player(_player_id);
  _session_id bigint;
begin
  if _player.state = 'banned' then
    perform platform.end_lapsed_sanctions(_player_id);
    perform platform.refuse_if_banned(_player_id);
  end if;
  -- Counting is cheaper than making room, and most players have few sessions.
  if exists (select from platform.sessions where player_id = _player_id offset 99) then
    perform platform.make_room_for_session(_player_id);
  end if;
  insert into platform.sessions (player_id, expires_at) values (_player_id, platform.session_expiry())
  returning id into _session_id;
  insert into platform.refresh_tokens (hash, session_id, expires_at)
  values (_refresh_hash, _session_id, platform.session_expiry());
  return query select * from platform.session_view where session_id = _session_id;
end $$;
