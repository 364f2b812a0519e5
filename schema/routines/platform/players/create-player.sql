create or replace function platform.create_player(
  _username text, _username_key text, _email text, _email_key text, _region_key text, _password_hash text
) returns bigint language plpgsql as $$
declare
  _id bigint;
begin
  insert into platform.players (username, username_key, email, email_key, region_id, password_hash)
  values (_username, _username_key, _email, _email_key, platform.hold_region(_region_key), _password_hash)
  returning id into _id;
  return _id;
end $$;
