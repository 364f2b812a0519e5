-- Counts one day afresh, and returns how many players and matches it has. Call lock_game_days first.
-- One statement reads the history and the changes that still wait, so it can leave out exactly what those will add.
create or replace function platform.rebuild_game_day(_game_id bigint, _day date)
returns bigint language plpgsql set enable_seqscan = off set jit = off as $$
declare
  _size bigint;
begin
  perform from platform.games where id = _game_id for key share;
  if not found then
    return 0;
  end if;
  delete from platform.game_day_sales where game_id = _game_id and day = _day;

  with waiting as (
    select * from platform.day_changes where game_id = _game_id and day = _day
  ), sales (currency, purchases, amount) as (
    select currency, 1, price from platform.purchases
    where refunded_at is null
      and id = any (array(select purchase_id from platform.purchase_days where game_id = _game_id and day = _day))
    union all
    select currency, -purchases, -amount from waiting where currency is not null
  ), stored_sales as (
    insert into platform.game_day_sales
    select _game_id, _day, currency, sum(purchases), sum(amount) from sales group by currency
  ), play (players, new_players, returned_next_day, returned_in_a_week, matches) as (
    select count(*), count(f.day), sum(f.returned_next_day), sum(f.returned_in_a_week), 0
    from platform.player_days d left join platform.first_day_of(d.player_id, d.game_id) f on f.day = d.day
    where d.game_id = _game_id and d.day = _day
    union all
    select players, new_players, returned_next_day, returned_in_a_week, 0
    from platform.erased_player_days where game_id = _game_id and day = _day
    union all
    select 0, 0, 0, 0, count(*) from platform.matches
    where game_id = _game_id and state = 'finished' and voided_at is null
      and number = any (array(select number from platform.match_days where game_id = _game_id and day = _day))
    union all
    select -players, -new_players, -returned_next_day, -returned_in_a_week, -matches from waiting
  )
  update platform.game_days
  set awaits_rebuild = false, (players, new_players, returned_next_day, returned_in_a_week, matches) = (
    select sum(players), sum(new_players), sum(returned_next_day), sum(returned_in_a_week), sum(matches) from play
  )
  where game_id = _game_id and day = _day
  returning players + matches into _size;
  return _size;
end $$;
