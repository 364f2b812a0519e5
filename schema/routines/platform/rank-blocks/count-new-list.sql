-- Counts one list that has just been started, and returns whether there was one. Lock the blocks first.
create or replace function platform.count_new_list()
returns boolean language plpgsql as $$
declare
  _bottom_key constant bigint := -platform.top_key();
  _list platform.rank_lists;
begin
  select l.* into _list from platform.rank_lists l join platform.rank_blocks on list_id = l.id
  where players is null limit 1;
  if not found then
    return false;
  end if;

  -- One statement, so that the changes taken off are just those that the count has seen.
  update platform.rank_blocks
  set players = (platform.count_before(platform.ranking_of(_list), _list.region_id, _bottom_key, 0)).players
    - (select coalesce(sum(change), 0) from platform.rank_changes where list_id = _list.id)
  where list_id = _list.id;
  return true;
end $$;
