-- A player has one identity with each provider. Replacing it takes a way in away, so it needs _may_replace (a key,
-- or a fresh proof) or else a player with a password, which they will have been asked for.
create or replace function platform.link_identity(
  _player_id bigint, _provider text, _authority text, _subject text, _subject_key text, _may_replace boolean
) returns setof platform.identities language plpgsql as $$
declare
  _holder_id bigint;
begin
  perform platform.lock_player(_player_id);
  perform platform.hold_provider(_provider, _authority);
  _holder_id := (select player_id from platform.identities where provider = _provider and subject_key = _subject_key);
  if _holder_id <> _player_id then
    perform platform.refuse('identity_taken');
  elsif _holder_id is null then
    delete from platform.identities where player_id = _player_id and provider = _provider;
    if found and not _may_replace and (select password_hash is null from platform.players where id = _player_id) then
      perform platform.refuse('proof_required');
    end if;
    insert into platform.identities (player_id, provider, subject, subject_key)
    values (_player_id, _provider, _subject, _subject_key);
  end if;
  return query select * from platform.identities where player_id = _player_id and provider = _provider;
end $$;
