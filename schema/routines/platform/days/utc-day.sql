create or replace function platform.utc_day(_time timestamptz)
returns date language sql immutable as $$
  select (_time at time zone 'UTC')::date
$$;
