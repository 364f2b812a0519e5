create or replace function platform.open_session(_player_id bigint, _refresh_hash text)
returns setof platform.session_view language plpgsql rows 1 as $$
declare
  _session_id bigint;
begin
  perform platform.lock_existing_players(array[_player_id]);
  perform platform.make_room_for_session(_player_id);
  insert into platform.sessions (player_id, expires_at) values (_player_id, now()) returning id into _session_id;
  return query select * from platform.issue_refresh_token(_session_id, _refresh_hash);
end $$;
