-- Returns the id of a new party, or of the one that the player already leads.
create or replace function platform.create_party(_actor platform.actor, _player_id bigint, _code text)
returns bigint language plpgsql as $$
declare
  _id bigint;
begin
  perform platform.lock_player(_player_id);
  perform platform.require_active(_actor, array[_player_id]);
  _id := platform.party_of(_player_id);
  if _id is null then
    perform platform.spend_quota(_actor, 'too_many_joins');
    -- The player may still have a row in a party that has expired.
    perform platform.leave_party(_player_id);
    insert into platform.parties (code, expires_at) values (_code, platform.party_expiry()) returning id into _id;
    insert into platform.party_members (player_id, party_id, place) values (_player_id, _id, 1);
  elsif (platform.party_roster(_id))[1] = _player_id then
    update platform.parties set expires_at = platform.party_expiry() where id = _id;
  else
    perform platform.refuse('already_in_party', _id::text);
  end if;
  return _id;
end $$;
