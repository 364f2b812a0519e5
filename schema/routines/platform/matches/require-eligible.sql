-- Refuses unless every player may join or start a match: active, in its region, and an owner of the game if it must
-- be bought. Lock the players first, so that none of this changes before the commit.
create or replace function platform.require_eligible(
  _actor platform.actor, _game_id bigint, _region_id bigint, _player_ids bigint[]
) returns void language plpgsql as $$
declare
  _id bigint;
begin
  perform platform.require_active(_actor, _player_ids);
  foreach _id in array coalesce(_player_ids, '{}') loop
    perform platform.refuse('player_in_other_region', id::text)
    from platform.players where id = _id and region_id <> _region_id;
  end loop;
  if (select requires_purchase from platform.games where id = _game_id) then
    perform platform.refuse('purchase_required', player::text)
    from unnest(_player_ids) player
    where not exists (
      select from platform.purchases where player_id = player and game_id = _game_id and refunded_at is null
    );
  end if;
end $$;
