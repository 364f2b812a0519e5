-- Moves the oldest changes into their blocks' counts, and returns whether there may be more. Lock the blocks first.
create or replace function platform.fold_rank_changes()
returns boolean language plpgsql
-- The changes come and go too fast for the planner's statistics.
set enable_seqscan = off set enable_bitmapscan = off set jit = off as $$
declare
  _most constant integer := 2000;
  _ids bigint[] := array(select id from platform.rank_changes order by id limit _most);
begin
  with folded as (
    delete from platform.rank_changes where id = any (_ids) returning *
  ), sums as (
    select b.list_id, b.sort_key, b.tie_key, sum(c.change) as change
    from folded c, platform.block_at(c.list_id, c.sort_key, c.tie_key) b
    group by b.list_id, b.sort_key, b.tie_key
  )
  update platform.rank_blocks b set players = players + change from sums s
  where (b.list_id, b.sort_key, b.tie_key) = (s.list_id, s.sort_key, s.tie_key) and change <> 0;
  return cardinality(_ids) = _most;
end $$;
