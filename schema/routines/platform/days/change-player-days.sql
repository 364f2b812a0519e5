-- Adds each change to the player's row for that day, and notes what this does to the game's figures. A day that comes
-- or goes may move the player's first day, so that is taken off as it was and added as it now is.
-- The players must be locked, and _changes may name a player, game and day only once.
create or replace function platform.change_player_days(_changes platform.player_days[])
returns void language plpgsql
-- A plan that was made while the table was small must not go on reading all of it.
set enable_seqscan = off set jit = off set plan_cache_mode = force_generic_plan as $$
declare
  _moved platform.player_days[];
  _first_days_before platform.first_day[];
begin
  with wanted as (
    select
      c.player_id, c.game_id, c.day, stored.day is not null as counted_before,
      c.matches + coalesce(stored.matches, 0) as matches,
      c.has_other_play or coalesce(stored.has_other_play, false) as has_other_play
    from unnest(_changes) c
    left join lateral (
      select * from platform.player_days where (player_id, game_id, day) = (c.player_id, c.game_id, c.day) limit 1
    ) stored on true
  ), judged as (
    select *, matches > 0 or has_other_play as counts from wanted
  ), kept as (
    insert into platform.player_days
    select player_id, game_id, day, matches, has_other_play from judged where counts
    on conflict (player_id, game_id, day) do update set
      matches = excluded.matches, has_other_play = excluded.has_other_play
  ), dropped as (
    delete from platform.player_days d using judged j
    where not j.counts and (d.player_id, d.game_id, d.day) = (j.player_id, j.game_id, j.day)
  ), moved as (
    select * from judged where counts <> counted_before
  )
  -- This statement still sees the rows as they were.
  select
    array(select (player_id, game_id, day, matches, has_other_play)::platform.player_days from moved),
    array(select f from (select distinct player_id, game_id from moved) m, platform.first_day_of(player_id, game_id) f)
  into _moved, _first_days_before;
  if cardinality(_moved) = 0 then
    return;
  end if;

  insert into platform.day_changes (game_id, day, players, new_players, returned_next_day, returned_in_a_week)
  select * from (
    select game_id, day, sum(players) as players, sum(is_new) as is_new, sum(next_day) as next_day, sum(week) as week
    from (
      select game_id, day, case when matches > 0 or has_other_play then 1 else -1 end, 0, 0, 0 from unnest(_moved)
      union all
      select game_id, day, 0, -1, -returned_next_day, -returned_in_a_week from unnest(_first_days_before)
      union all
      select f.game_id, day, 0, 1, returned_next_day, returned_in_a_week
      from (select distinct player_id, game_id from unnest(_moved)) m, platform.first_day_of(player_id, game_id) f
    ) parts (game_id, day, players, is_new, next_day, week)
    group by game_id, day
  ) net
  where (players, is_new, next_day, week) <> (0, 0, 0, 0);
end $$;
