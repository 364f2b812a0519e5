-- A player's first day in a game, and whether they came back, as 0 or 1. No row if they have never played it.
create or replace function platform.first_day_of(_player_id bigint, _game_id bigint)
returns setof platform.first_day language sql stable as $$
  select _game_id, min(day), (max(day) - min(day) = 1)::integer, (max(day) - min(day) between 1 and 7)::integer
  from (
    select day from platform.player_days where player_id = _player_id and game_id = _game_id order by day limit 2
  ) first_two
  having count(*) > 0
$$;
