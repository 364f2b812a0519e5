-- Creates or replaces a resource, or brings a deleted one back with its balances.
create or replace function platform.put_resource(
  _reference text, _key text, _name text, _kind text, _max bigint, _client_grants_per_day bigint,
  _only_new boolean
) returns platform.resources language plpgsql as $$
declare
  _game_id bigint := platform.hold_game(_reference);
  _resource platform.resources;
begin
  insert into platform.resources (game_id, key, name, kind, max, client_grants_per_day)
  values (_game_id, _key, _name, _kind, _max, _client_grants_per_day)
  on conflict (game_id, key) do update set
    name = _name, kind = _kind, max = _max, client_grants_per_day = _client_grants_per_day, deleted_at = null
  where not _only_new or resources.deleted_at is not null
  returning * into _resource;
  if not found then
    perform platform.refuse('resource_exists', _key);
  end if;

  -- Asked with the row locked, so that an offer or badge that is being made at this moment is seen.
  if _kind = 'counter' then
    perform platform.refuse('resource_in_use', 'offers/' || key)
    from platform.offers where game_id = _game_id and jsonb_exists(price, _key);
  else
    perform platform.refuse('resource_in_use', 'badges/' || id)
    from platform.badges where game_id = _game_id and counter = _key;
  end if;
  return _resource;
end $$;
