-- Removes an identity, unless it is the last way in. With a _subject, only if the identity is that one.
create or replace function platform.unlink_identity(_actor platform.actor, _player_id bigint, _provider text, _subject text)
returns void language plpgsql as $$
declare
  -- A studio signs its players in without a password, so for a key an email is enough.
  _needs_password boolean := not platform.is_privileged(_actor);
begin
  perform platform.lock_player(_player_id);
  delete from platform.identities
  where player_id = _player_id and provider = _provider and (_subject is null or subject = _subject);
  if not found then
    perform platform.refuse('identity_not_found');
  end if;
  if not exists (
    select from platform.players
    where id = _player_id and email is not null and (password_hash is not null or not _needs_password)
  ) and not exists (
    select from platform.identities i join platform.providers p on p.name = i.provider
    where i.player_id = _player_id and p.settings is not null
  ) then
    perform platform.refuse('last_sign_in');
  end if;
end $$;
