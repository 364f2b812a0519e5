-- Records that a player came to a place or left it. A null region or key means no place, and does nothing.
create or replace function platform.note_place(
  _ranking platform.ranking, _region_id bigint, _sort_key bigint, _tie_key bigint, _change bigint
) returns void language plpgsql strict as $$
declare
  _list_id bigint := platform.rank_list_id(_ranking, _region_id);
  _id bigint;
begin
  if _list_id is null then
    return;
  end if;
  insert into platform.rank_changes (list_id, sort_key, tie_key, change)
  values (_list_id, _sort_key, _tie_key, _change) returning id into _id;

  -- Reads go through the changes, so these must not pile up until the job runs, which under older code is never.
  -- Now and then a writer folds them, unless somebody else has the blocks: it never waits.
  if _id % 500 = 0 and pg_try_advisory_xact_lock(hashtextextended('platform.rank_blocks', 0)) then
    perform platform.fold_rank_changes();
  end if;
end $$;
