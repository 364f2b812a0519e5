-- Joins one block that holds under a quarter of _size to the block above, and returns whether there was one.
-- A list whose only block is that small goes, as that of a deleted board does in the end. Lock the blocks first.
create or replace function platform.merge_rank_block(_size bigint)
returns boolean language plpgsql as $$
declare
  _block platform.rank_blocks;
begin
  select * into _block from platform.rank_blocks where 4 * players < _size and sort_key > platform.top_key() limit 1;
  if not found then
    delete from platform.rank_lists where id in (
      select list_id from platform.rank_blocks group by list_id having count(*) = 1 and 4 * sum(players) < _size
    );
    return found;
  end if;

  delete from platform.rank_blocks
  where (list_id, sort_key, tie_key) = (_block.list_id, _block.sort_key, _block.tie_key);
  update platform.rank_blocks b set players = b.players + _block.players
  from platform.block_at(_block.list_id, _block.sort_key, _block.tie_key) above
  where (b.list_id, b.sort_key, b.tie_key) = (above.list_id, above.sort_key, above.tie_key);
  return true;
end $$;
