-- Adds matches to their days if _sign is 1, and takes them off if it is -1. Those unfinished or void are left out.
-- An erased player's days are closed, so only the backfill passes _with_erased.
create or replace function platform.count_match_days(_matches platform.matches[], _sign integer, _with_erased boolean)
returns void language plpgsql set enable_seqscan = off set jit = off set plan_cache_mode = force_generic_plan as $$
begin
  _matches := array(select m from unnest(_matches) m where state = 'finished' and voided_at is null);
  if cardinality(_matches) = 0 then
    return;
  end if;
  perform platform.lock_players(array(
    select player_id from platform.match_players where match_id = any (array(select id from unnest(_matches)))
  ));

  insert into platform.day_changes (game_id, day, matches)
  select game_id, platform.utc_day(ended_at), _sign * count(*) from unnest(_matches) group by 1, 2;
  perform platform.change_player_days(array(
    select (player_id, game_id, platform.utc_day(ended_at), _sign * count(*), false)::platform.player_days
    from unnest(_matches) m, unnest(array(select player_id from platform.match_players where match_id = m.id)) player_id
    where _with_erased or (select erased_at is null from platform.players where id = player_id)
    group by player_id, game_id, platform.utc_day(ended_at)
  ));
end $$;
