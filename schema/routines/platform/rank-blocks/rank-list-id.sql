-- Null if this region of the ranking has no blocks.
create or replace function platform.rank_list_id(_ranking platform.ranking, _region_id bigint)
returns bigint language plpgsql stable as $$
begin
  return (
    select id from platform.rank_lists
    where (source, owner_id, period, period_key, region_id)
      = (_ranking.source, _ranking.owner_id, _ranking.period, _ranking.period_key, _region_id)
  );
end $$;
