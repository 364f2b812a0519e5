-- Gives the player who has a proven identity, and makes one if nobody has it. A null _subject_key gives no row.
-- Where no player may be made, _refusal is the error code. A null _address_hash has no quota.
create or replace function platform.find_or_create_player(
  _provider text, _authority text, _subject text, _subject_key text, _refusal text,
  _username text, _username_key text, _region_key text, _address_hash text, _per_hour bigint
) returns table (player_id bigint, created boolean) language plpgsql rows 1 as $$
declare
  _failures integer := 0;
begin
  if _subject_key is null then
    return;
  end if;
  loop
    player_id := platform.lock_identity_holder(_provider, _subject_key);
    created := player_id is null;
    exit when not created;
    if _refusal is not null then
      perform platform.refuse(_refusal);
    end if;
    begin
      perform platform.hold_provider(_provider, _authority);
      player_id := platform.create_guest(_username, _username_key, _region_key);
      insert into platform.identities (player_id, provider, subject, subject_key)
      values (player_id, _provider, _subject, _subject_key);
      exit;
    exception when unique_violation then
      -- Another request has just added this identity, or the made-up name was taken: the next round settles both.
      -- A username that the caller chose fails each time, and is reported.
      _failures := _failures + 1;
      if _failures = (case when _username is null then 10 else 2 end) then
        raise;
      end if;
    end;
  end loop;
  perform platform.require_provider(_provider, _authority);
  if created and _address_hash is not null then
    perform platform.count_registration(player_id, _address_hash, _per_hour);
  end if;
  return next;
end $$;
