-- Puts the bans from before there was a history into it. The lock keeps a ban from being lifted meanwhile.
with batch as (
  select id from platform.players where state = 'banned' and id > :after order by id limit 1000
), banned as (
  select id, state_reason, state_changed_at from platform.players
  where id in (select id from batch) and state = 'banned'
  order by id for no key update
), recorded as (
  insert into platform.sanctions (player_id, kind, reason, starts_at)
  select id, 'ban', state_reason, state_changed_at from banned
  on conflict do nothing
)
select (select max(id) from batch having count(*) = 1000) as position
