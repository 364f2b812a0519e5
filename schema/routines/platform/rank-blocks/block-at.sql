-- The block that holds a place.
create or replace function platform.block_at(_list_id bigint, _sort_key bigint, _tie_key bigint)
returns setof platform.rank_blocks language sql stable as $$
  select * from platform.rank_blocks where list_id = _list_id and (sort_key, tie_key) <= (_sort_key, _tie_key)
  order by sort_key desc, tie_key desc limit 1
$$;
