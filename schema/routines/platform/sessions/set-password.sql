create or replace function platform.set_password(_player_id bigint, _hash text, _own_session_id bigint)
returns void language plpgsql as $$
begin
  perform platform.lock_player(_player_id);
  update platform.players set password_hash = _hash where id = _player_id;
  perform platform.end_sessions(_player_id, _own_session_id);
end $$;
