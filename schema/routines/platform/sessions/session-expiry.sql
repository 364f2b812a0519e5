-- When a session that is opened or refreshed now will end, and its new refresh token with it.
create or replace function platform.session_expiry()
returns timestamptz language sql stable as $$
  select now() + interval '30 days'
$$;
