-- The _count players of these regions from a place on, or from up to _lead players above it.
create or replace function platform.rank_in_regions(
  _ranking platform.ranking, _region_ids bigint[], _from_key bigint, _from_tie bigint, _lead bigint, _count bigint
) returns table (rank bigint, player_id bigint, sort_key bigint, tie_key bigint) language plpgsql stable
-- Only a ranking's index can be read without a sort, so this holds the plans to it whatever the statistics say.
-- The sorts that remain then look costly enough to compile, which would take longer than the read.
-- So would planning the read for each call.
set enable_sort = off set jit = off set plan_cache_mode = force_generic_plan as $$
declare
  _start record;
begin
  if _lead > 0 then
    select * into _start from (
      select p.* from unnest(_region_ids) region, lateral (
        select * from platform.places_above(_ranking, region, _from_key, _from_tie) limit _lead
      ) p
      order by p.sort_key desc, p.tie_key desc limit _lead
    ) nearest
    order by nearest.sort_key, nearest.tie_key limit 1;
    if found then
      _from_key := _start.sort_key;
      _from_tie := _start.tie_key;
    end if;
  end if;

  return query
  with above as materialized (select * from platform.count_above(_ranking, _region_ids, _from_key, _from_tie))
  select
    above.players + rank() over (order by page.sort_key) - case when page.sort_key = _from_key then above.tied else 0 end,
    page.player_id, page.sort_key, page.tie_key
  from platform.places_from(_ranking, _region_ids, _from_key, _from_tie, _count) page, above;
end $$;
