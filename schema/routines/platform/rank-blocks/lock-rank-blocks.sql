-- Blocks are changed by one transaction at a time. No writer waits for this lock: see note_place.
create or replace function platform.lock_rank_blocks()
returns void language plpgsql as $$
begin
  perform pg_advisory_xact_lock(hashtextextended('platform.rank_blocks', 0));
end $$;
