-- Starts at a place, skips so many players, and gives the next one's place, or nulls if there is none.
create or replace function platform.place_after(
  _ranking platform.ranking, _region_id bigint, _sort_key bigint, _tie_key bigint, _skipped bigint,
  out sort_key bigint, out tie_key bigint
) language plpgsql stable
-- As in count_before.
set enable_sort = off set jit = off set plan_cache_mode = force_generic_plan as $$
begin
  select p.sort_key, p.tie_key into sort_key, tie_key from platform.places_in(_ranking) p
  where region_id = _region_id and ranked and (p.sort_key, p.tie_key) >= (_sort_key, _tie_key)
  order by p.sort_key, p.tie_key offset _skipped limit 1;
end $$;
