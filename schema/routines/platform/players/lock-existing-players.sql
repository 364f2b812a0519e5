-- Locks players, and refuses one who is unknown or erased.
create or replace function platform.lock_existing_players(_ids bigint[])
returns void language plpgsql as $$
declare
  _id bigint;
begin
  perform platform.lock_players(_ids);
  foreach _id in array coalesce(_ids, '{}') loop
    if not exists (select from platform.players where id = _id and erased_at is null) then
      perform platform.refuse('player_not_found', _id::text);
    end if;
  end loop;
end $$;
