-- The matches just counted include those of erased players, of whom no days may be kept.
with batch as (
  select id, erased_at from platform.players where id > :after order by id limit 5000
)
select (select max(id) from batch having count(*) = 5000) as position
from platform.forget_days(array(select id from batch where erased_at is not null))
