-- Stores a refresh token, extends its session, and gives what a sign-in answers with.
create or replace function platform.issue_refresh_token(_session_id bigint, _hash text)
returns setof platform.session_view language plpgsql rows 1 as $$
declare
  _expires_at timestamptz := now() + interval '30 days';
  _player_id bigint;
begin
  insert into platform.refresh_tokens (hash, session_id, expires_at) values (_hash, _session_id, _expires_at);
  update platform.sessions set expires_at = _expires_at where id = _session_id returning player_id into _player_id;
  perform platform.end_lapsed_sanctions(_player_id);
  return query select * from platform.session_view where session_id = _session_id;
  perform platform.refuse_if_banned(_player_id);
end $$;
