-- lock_existing_players for one player, in a single statement.
create or replace function platform.lock_player(_id bigint)
returns platform.players language plpgsql as $$
declare
  _player platform.players;
begin
  select * into _player from platform.players where id = _id and erased_at is null for no key update;
  if not found then
    perform platform.refuse('player_not_found', _id::text);
  end if;
  return _player;
end $$;
