-- Call lock_game_days first. The changes of a deleted game are dropped.
create or replace function platform.add_to_game_days(_changes platform.day_changes[])
returns void language plpgsql as $$
declare
  _game_ids bigint[] := array(
    select id from platform.games where id in (select game_id from unnest(_changes)) for key share
  );
begin
  insert into platform.game_days as d (game_id, day, players, new_players, returned_next_day, returned_in_a_week, matches)
  select game_id, day, sum(players), sum(new_players), sum(returned_next_day), sum(returned_in_a_week), sum(matches)
  from unnest(_changes) where game_id = any (_game_ids) group by game_id, day
  on conflict (game_id, day) do update set
    players = d.players + excluded.players, new_players = d.new_players + excluded.new_players,
    returned_next_day = d.returned_next_day + excluded.returned_next_day,
    returned_in_a_week = d.returned_in_a_week + excluded.returned_in_a_week, matches = d.matches + excluded.matches;

  insert into platform.game_day_sales as s
  select game_id, day, currency, sum(purchases), sum(amount)
  from unnest(_changes) where game_id = any (_game_ids) and currency is not null group by game_id, day, currency
  on conflict (game_id, day, currency) do update set
    purchases = s.purchases + excluded.purchases, amount = s.amount + excluded.amount;
end $$;
