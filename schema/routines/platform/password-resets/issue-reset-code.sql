-- Stores a code for support to hand over, and returns when it expires. It replaces support's earlier code, which
-- may have reached the wrong person.
create or replace function platform.issue_reset_code(_player_id bigint, _code_hash text)
returns timestamptz language plpgsql as $$
declare
  _expires_at timestamptz;
begin
  perform platform.lock_player(_player_id);
  delete from platform.password_resets where player_id = _player_id and not mailed;
  insert into platform.password_resets (code_hash, player_id, mailed, expires_at)
  values (_code_hash, _player_id, false, now() + interval '24 hours')
  returning expires_at into _expires_at;
  return _expires_at;
end $$;
