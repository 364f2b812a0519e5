-- The one way to lock several players: in id order, so that overlapping writes cannot deadlock. Locks are taken
-- in this order everywhere: idempotency key or queue, match, players, then the game's or conversation's counter.
create or replace function platform.lock_players(_ids bigint[])
returns void language plpgsql
-- Left to choose, PostgreSQL plans a statement over an array afresh on each call, which takes longer than the lock.
set plan_cache_mode = force_generic_plan set enable_seqscan = off as $$
begin
  perform from platform.players where id = any (_ids) order by id for no key update;
end $$;
