create or replace function platform.read_provider(_name text)
returns table (authority text, settings jsonb) language plpgsql rows 1 as $$
begin
  return query select p.authority, p.settings from platform.providers p where p.name = _name and p.settings is not null;
  if not found then
    perform platform.refuse('provider_not_found');
  end if;
end $$;
