-- A null leaves its field as it is.
create or replace function platform.update_player(
  _id bigint, _username text, _username_key text, _email text, _email_key text, _region_key text
) returns bigint language plpgsql as $$
begin
  perform platform.lock_player(_id);
  if coalesce(_username_key, _email_key) is not null then
    -- Changing a unique column needs this stronger lock. Wait for it before making others wait.
    perform from platform.players where id = _id for update;
    -- Renames take turns: two who want each other's name would each wait for the other to give it up.
    perform pg_advisory_xact_lock(hashtextextended('platform.update_player', 0));
  end if;
  update platform.players set
    username = coalesce(_username, username),
    username_key = coalesce(_username_key, username_key),
    email = coalesce(_email, email),
    email_key = coalesce(_email_key, email_key),
    region_id = coalesce(platform.hold_region(_region_key), region_id)
  where id = _id;
  return _id;
end $$;
