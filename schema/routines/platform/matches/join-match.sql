create or replace function platform.join_match(_actor platform.actor, _id bigint, _player_id bigint)
returns bigint language plpgsql as $$
declare
  _match platform.matches := platform.lock_match(_id);
begin
  perform platform.require_actor(_actor);
  if _player_id = any (platform.roster(_id)) then
    return _id;
  end if;
  perform platform.require_open_roster(_actor, _match);
  perform platform.lock_player(_player_id);
  perform platform.require_eligible(_actor, _match.game_id, _match.region_id, array[_player_id]);
  if cardinality(platform.roster(_id)) >= _match.max_players then
    perform platform.refuse('match_full', _match.max_players::text);
  end if;
  perform platform.spend_quota(_actor, 'too_many_joins');
  insert into platform.match_players (match_id, player_id, seat, region_id)
  select _id, _player_id, coalesce(max(seat), 0) + 1, _match.region_id from platform.match_players where match_id = _id;
  if platform.is_privileged(_actor) then
    perform platform.note_frame('match.found', platform.match_news(_id), array[_player_id]);
  end if;
  return _id;
end $$;
