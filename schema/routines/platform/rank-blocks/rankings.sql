-- The rankings that may hold players. Of a board's days, weeks and months it gives the newest _periods, or all for null.
create or replace function platform.rankings(_periods bigint)
returns setof platform.ranking language sql stable as $$
  with recursive played (board_id, period, period_key, age) as (
    select id, period, 9223372036854775807, 0 from platform.boards, unnest(periods) period where game_id is not null
    union all
    select p.board_id, p.period, earlier.period_key, p.age + 1 from played p, lateral (
      select e.period_key from platform.board_entries e
      where e.board_id = p.board_id and e.period = p.period and e.period_key < p.period_key and e.arrival > 0
      order by e.period_key desc limit 1
    ) earlier
    where _periods is null or p.age < _periods or p.period = 'season'
  )
  select 'board', board_id, period, period_key from played where age > 0
  union all
  select measure::text, id, 'all', 0 from platform.games, unnest(enum_range(null::platform.board_measure)) measure
  union all
  select 'season', id, 'all', 0 from platform.seasons
$$;
