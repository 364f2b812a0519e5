-- The day on which a match ended, or else started, or else was created.
create or replace function platform.match_day(_match platform.matches)
returns date language sql immutable as $$
  select platform.utc_day(coalesce(_match.ended_at, _match.started_at, _match.created_at))
$$;
