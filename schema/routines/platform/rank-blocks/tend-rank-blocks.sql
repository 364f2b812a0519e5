-- One step towards blocks of about _size players in every large ranking. Returns whether there may be more to do.
create or replace function platform.tend_rank_blocks(_size bigint)
returns boolean language plpgsql as $$
begin
  perform platform.lock_rank_blocks();
  if platform.fold_rank_changes() then
    return true;
  elsif platform.count_new_list() then
    return true;
  end if;

  for _turn in 1..100 loop
    continue when platform.split_rank_block(_size);
    continue when platform.merge_rank_block(_size);
    -- Only a board's current period can have grown, or the one that ended since the last run.
    return platform.start_rank_lists(_size, 2);
  end loop;
  return true;
end $$;
