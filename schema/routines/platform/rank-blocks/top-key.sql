-- A sort key above every value.
create or replace function platform.top_key()
returns bigint language sql immutable as $$
  select -9223372036854775807
$$;
