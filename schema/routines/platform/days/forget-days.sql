-- Deletes the days of erased players. The games' figures stay as they are.
create or replace function platform.forget_days(_player_ids bigint[])
returns void language plpgsql set enable_seqscan = off set jit = off as $$
begin
  -- The game before its days, as deleting it does.
  perform from platform.games
  where id in (select game_id from platform.player_days where player_id = any (_player_ids)) for key share;

  with forgotten as (
    delete from platform.player_days where player_id = any (_player_ids) returning *
  )
  insert into platform.erased_player_days as e
  select
    d.game_id, d.day, count(*), count(f.day), coalesce(sum(f.returned_next_day), 0), coalesce(sum(f.returned_in_a_week), 0)
  from forgotten d left join platform.first_day_of(d.player_id, d.game_id) f on f.day = d.day
  group by d.game_id, d.day order by d.game_id, d.day
  on conflict (game_id, day) do update set
    players = e.players + excluded.players, new_players = e.new_players + excluded.new_players,
    returned_next_day = e.returned_next_day + excluded.returned_next_day,
    returned_in_a_week = e.returned_in_a_week + excluded.returned_in_a_week;
end $$;
