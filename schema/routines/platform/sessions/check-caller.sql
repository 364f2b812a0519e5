-- Raises GO002 unless what an instance remembers about a caller is still true. The instance then reads
-- platform.credential_facts again, and works out the refusal itself. The result, 0, is for an `offset`.
create or replace function platform.check_caller(
  _secret_hash text, _key_id bigint, _scopes text[], _player_id bigint, _session_id bigint
) returns bigint language plpgsql stable as $$
begin
  if not exists (
      select from platform.credential_facts
      where kind = 'secret' and encode(sha256(convert_to(value, 'UTF8')), 'hex') = _secret_hash)
    or _key_id is not null and not exists (
      select from platform.credential_facts where kind = 'key' and id = _key_id and scopes = _scopes)
    or exists (select from platform.credential_facts where kind = 'banned_player' and id = _player_id)
    or exists (select from platform.credential_facts where kind = 'ended_session' and id = _session_id)
  then
    raise exception using errcode = 'GO002', message = 'credentials_changed';
  end if;
  return 0;
end $$;
