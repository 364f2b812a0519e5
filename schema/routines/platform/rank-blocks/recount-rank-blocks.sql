-- Has every large ranking counted afresh, with boards' past periods, for rows that were loaded behind the triggers' back.
create or replace function platform.recount_rank_blocks(_size bigint)
returns void language plpgsql as $$
begin
  perform platform.lock_rank_blocks();
  delete from platform.rank_blocks where sort_key > platform.top_key();
  update platform.rank_blocks set players = null;
  perform platform.start_rank_lists(_size, null);
end $$;
