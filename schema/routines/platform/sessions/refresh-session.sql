-- Gives no row for a token that is not good, and the ended session for one that was reused. It cannot
-- raise instead: ending the session must commit.
create or replace function platform.refresh_session(_old_hash text, _new_hash text)
returns setof platform.session_view language plpgsql as $$
declare
  _session_id bigint;
  _player_id bigint;
  _first_used_at timestamptz;
begin
  select s.id into _session_id
  from platform.refresh_tokens t
  join platform.sessions s on s.id = t.session_id
  where t.hash = _old_hash and t.expires_at > now() and s.ended_at is null
  for no key update of s;
  if not found then
    return;
  end if;

  update platform.refresh_tokens set used_at = coalesce(used_at, now()) where hash = _old_hash
  returning used_at into _first_used_at;
  -- A prompt repeat is a lost answer or a second tab. A late one means that somebody has a copy.
  -- Used tokens are kept to detect that, so a session that has gathered 10,000 ends too.
  if _first_used_at < now() - interval '30 seconds' or exists (
    select from platform.refresh_tokens where session_id = _session_id offset 9999
  ) then
    update platform.sessions set ended_at = clock_timestamp() where id = _session_id;
    return query select * from platform.session_view where session_id = _session_id;
    return;
  end if;

  insert into platform.refresh_tokens (hash, session_id, expires_at) values (_new_hash, _session_id, platform.session_expiry());
  update platform.sessions set expires_at = platform.session_expiry() where id = _session_id returning player_id into _player_id;
  perform platform.end_lapsed_sanctions(_player_id);
  return query select * from platform.session_view where session_id = _session_id;
  perform platform.refuse_if_banned(_player_id);
end $$;
