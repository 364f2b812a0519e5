-- Whether any ranking of this game, season or board may have blocks. It is all that a write to a small ranking pays.
-- Any number of writers hold the lock at once. It keeps the answer true until they commit: see start_rank_lists.
create or replace function platform.may_have_blocks(_owner_id bigint)
returns boolean language plpgsql as $$
begin
  perform pg_advisory_xact_lock_shared(hashtextextended('platform.rank_lists', 0));
  return exists (select from platform.rank_lists where owner_id = _owner_id);
end $$;
