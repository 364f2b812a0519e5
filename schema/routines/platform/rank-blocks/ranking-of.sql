create or replace function platform.ranking_of(_list platform.rank_lists)
returns platform.ranking language sql immutable as $$
  select _list.source, _list.owner_id, _list.period, _list.period_key
$$;
