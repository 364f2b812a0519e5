-- The next _count players whom a closed period rewards, each with the best tier that their rank reaches.
-- Ranks count on from where the last step stopped, so a ban between two steps cannot give a rank out again.
create or replace function platform.next_winners(_closed platform.closed_periods, _count bigint)
returns table (rank bigint, player_id bigint, sort_key bigint, arrival bigint, grants jsonb) language plpgsql stable
-- As in rank_in_regions.
set enable_sort = off set jit = off as $$
declare
  _ranking platform.ranking := row('board'::text, _closed.board_id, _closed.period, _closed.period_key);
  _region_ids bigint[] := array(select id from platform.regions);
begin
  return query
  with page as (
    select p.*, case
      when p.sort_key = _closed.last_sort_key then _closed.last_rank
      else _closed.players_ranked + rank() over (order by p.sort_key)
    end as rank
    from platform.places_from(
      _ranking, _region_ids, coalesce(_closed.last_sort_key, platform.top_key()),
      coalesce(_closed.last_arrival + 1, 0), _count
    ) p
  )
  select page.rank, page.player_id, page.sort_key, page.tie_key, best.grants
  from page, lateral (
    select tier.grants from jsonb_to_recordset(_closed.rewards) tier ("upToRank" bigint, grants jsonb)
    where page.rank <= "upToRank" order by "upToRank" limit 1
  ) best
  order by page.sort_key, page.tie_key;
end $$;
