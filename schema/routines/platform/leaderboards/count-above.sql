-- How many players of these regions are above a place, and how many of those have its value.
create or replace function platform.count_above(
  _ranking platform.ranking, _region_ids bigint[], _sort_key bigint, _tie_key bigint
) returns table (players bigint, tied bigint) language sql stable as $$
  select coalesce(sum(own.players), 0)::bigint, coalesce(sum(own.tied), 0)::bigint
  from unnest(_region_ids) region, platform.count_before(_ranking, region, _sort_key, _tie_key) own
  -- The top page is read most, and has nothing to count.
  where _sort_key > platform.top_key()
$$;
