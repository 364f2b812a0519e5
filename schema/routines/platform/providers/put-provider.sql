-- Turns a provider on, or changes it. Once it has identities its authority is fixed, because user 42 of another
-- issuer is another person, and would get the account of this one's user 42.
create or replace function platform.put_provider(
  _name text, _kind text, _authority text, _settings jsonb, _only_new boolean
) returns void language plpgsql as $$
begin
  insert into platform.providers values (_name, _kind, _authority, null) on conflict (name) do nothing;
  -- Waits for identities that are being added. See hold_provider.
  perform from platform.providers where name = _name and authority <> _authority for update;
  if found and exists (select from platform.identities where provider = _name) then
    perform platform.refuse('provider_in_use');
  end if;
  update platform.providers set kind = _kind, authority = _authority, settings = _settings
  where name = _name and (not _only_new or settings is null);
  if not found then
    perform platform.refuse('provider_exists', _name);
  end if;
end $$;
