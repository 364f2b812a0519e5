-- Counts the purchases from before there were daily figures. The lock keeps one from being refunded meanwhile.
with batch as (
  select p, id, game_id, purchased_at from platform.purchases p where id > :after order by id limit 5000 for share
), added as (
  insert into platform.purchase_days select game_id, platform.utc_day(purchased_at), id from batch
  on conflict do nothing returning purchase_id
)
select (select max(id) from batch having count(*) = 5000) as position
from platform.count_purchase_days(array(select p from batch where id in (table added)), 1)
