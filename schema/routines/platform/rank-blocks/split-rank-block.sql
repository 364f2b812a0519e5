-- Cuts the first _size players off one block that holds over twice that, and returns whether it did.
-- Lock the blocks first.
create or replace function platform.split_rank_block(_size bigint)
returns boolean language plpgsql as $$
declare
  _block platform.rank_blocks;
  _cut record;
begin
  select * into _block from platform.rank_blocks where players > 2 * _size limit 1;
  if not found then
    return false;
  end if;

  -- One statement, as in count_new_list.
  select cut.sort_key, cut.tie_key, _size - (
    select coalesce(sum(change), 0) from platform.rank_changes c
    where c.list_id = l.id and (c.sort_key, c.tie_key) >= (_block.sort_key, _block.tie_key)
      and (c.sort_key, c.tie_key) < (cut.sort_key, cut.tie_key)
  ) as players_before into _cut
  from platform.rank_lists l,
    platform.place_after(platform.ranking_of(l), l.region_id, _block.sort_key, _block.tie_key, _size) cut,
    platform.block_at(l.id, cut.sort_key, cut.tie_key) holder
  -- So many may have left since the last fold that the cut would fall in a later block.
  where l.id = _block.list_id and (holder.sort_key, holder.tie_key) = (_block.sort_key, _block.tie_key);
  if not found then
    return false;
  end if;

  update platform.rank_blocks set players = _cut.players_before
  where (list_id, sort_key, tie_key) = (_block.list_id, _block.sort_key, _block.tie_key);
  insert into platform.rank_blocks
  values (_block.list_id, _cut.sort_key, _cut.tie_key, _block.players - _cut.players_before);
  return true;
end $$;
