-- count_above for one region: the players in the blocks above the place's own, and those before it in its own.
-- Being stable, it reads blocks, changes and places in one snapshot.
create or replace function platform.count_before(
  _ranking platform.ranking, _region_id bigint, _sort_key bigint, _tie_key bigint,
  out players bigint, out tied bigint
) language plpgsql stable
-- As in rank_in_regions and fold_rank_changes. One plan suits every place, and planning costs more than the count.
set enable_sort = off set enable_seqscan = off set enable_bitmapscan = off set jit = off
set plan_cache_mode = force_generic_plan as $$
declare
  _list_id bigint := platform.rank_list_id(_ranking, _region_id);
  _block platform.rank_blocks;
  _in_blocks bigint;
  _changed bigint;
  _most_in_block bigint;
begin
  select * into _block from platform.block_at(_list_id, _sort_key, _tie_key);
  if not found then
    select count(*), count(*) filter (where sort_key = _sort_key) into players, tied
    from platform.places_above(_ranking, _region_id, _sort_key, _tie_key);
    return;
  end if;

  select coalesce(sum(b.players), 0) into _in_blocks from platform.rank_blocks b
  where list_id = _list_id and (sort_key, tie_key) < (_block.sort_key, _block.tie_key);

  select coalesce(sum(change) filter (where (sort_key, tie_key) < (_block.sort_key, _block.tie_key)), 0),
    _block.players + count(*)
  into _changed, _most_in_block from platform.rank_changes where list_id = _list_id;

  select _in_blocks + _changed + count(*), count(*) filter (where sort_key = _sort_key) into players, tied from (
    select * from platform.places_above(_ranking, _region_id, _sort_key, _tie_key) where sort_key >= _block.sort_key
    -- Only a limit can stop an index scan in the middle of a tie.
    order by sort_key desc, tie_key desc limit _most_in_block
  ) near
  where (sort_key, tie_key) >= (_block.sort_key, _block.tie_key);

  -- The tie may have begun in an earlier block. Tie keys start at 1, so 0 is the place before all of it.
  if _block.sort_key = _sort_key and _block.tie_key > 0 then
    tied := players - (platform.count_before(_ranking, _region_id, _sort_key, 0)).players;
  end if;
end $$;
