-- Returns the party's id, or null for a wrong code. That is not a refusal, because its count must commit.
create or replace function platform.join_party(_actor platform.actor, _player_id bigint, _code text)
returns bigint /* or null */ language plpgsql as $$
declare
  _own_id bigint;
  _id bigint;
begin
  perform platform.lock_player(_player_id);
  perform platform.require_active(_actor, array[_player_id]);
  -- Before the code is looked up, so that a player who is over the limit learns nothing from a right guess.
  perform platform.refuse('too_many_wrong_codes', least(600, ceil(extract(epoch from resets_at - now())))::text)
  from platform.quota_usage
  where player_id = _actor.id and quota = 'wrong_party_codes' and used >= 10 and resets_at > now();

  _own_id := platform.party_of(_player_id);
  if _own_id is null then
    -- The player may still have a row in a party that has expired.
    perform platform.leave_party(_player_id);
  end if;
  update platform.parties set expires_at = platform.party_expiry() where code = _code and expires_at > now()
  returning id into _id;
  if _id is null then
    if not platform.is_privileged(_actor) then
      perform platform.count_usage(_actor.id, 'wrong_party_codes', 0, 1, interval '10 minutes');
    end if;
    return null;
  elsif _id = _own_id then
    return _id;
  elsif _own_id is not null then
    perform platform.refuse('already_in_party', _own_id::text);
  end if;

  perform platform.refuse_if_blocked(_player_id, platform.party_roster(_id));
  if cardinality(platform.party_roster(_id)) >= 16 then
    perform platform.refuse('party_full');
  end if;
  perform platform.spend_quota(_actor, 'too_many_joins');
  perform platform.end_party_tickets(_id, null);
  insert into platform.party_members (player_id, party_id, place)
  select _player_id, _id, max(place) + 1 from platform.party_members where party_id = _id;
  perform platform.announce_party(_id, _player_id);
  return _id;
end $$;
