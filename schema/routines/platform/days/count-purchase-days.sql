-- Adds purchases to their days if _sign is 1, and takes them off if it is -1. Refunded ones are left out.
create or replace function platform.count_purchase_days(_purchases platform.purchases[], _sign integer)
returns void language sql as $$
  insert into platform.day_changes (game_id, day, currency, purchases, amount)
  select game_id, platform.utc_day(purchased_at), currency, _sign * count(*), _sign * sum(price)
  from unnest(_purchases) where refunded_at is null group by 1, 2, 3
$$;
