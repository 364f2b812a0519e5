-- Queues a player or their party or, with a null size, polls for them. Returns their match's number, or null while
-- they wait.
create or replace function platform.seek_match(
  _actor platform.actor, _reference text, _player_id bigint,
  _size bigint, _min_size bigint, _teams bigint, _mode text, _as_party boolean
) returns bigint /* or null */ language plpgsql as $$
declare
  _game_id bigint := platform.game_id(_reference);
  _ticket platform.queue_tickets := platform.draft_ticket(_game_id, _player_id, _size, _min_size, _teams, _mode, _as_party);
  _group bigint[];
  _locked bigint[];
  _held platform.held_tickets;
begin
  perform platform.require_actor(_actor);
  -- Players join a queue one at a time, so that each sees the tickets before theirs. A poll takes this lock only
  -- if it has found a group.
  if _size is not null or platform.find_group(_ticket) is not null then
    perform platform.hold_game(_reference);
    perform pg_advisory_xact_lock(hashtextextended(
      concat_ws(' ', 'platform.queue', _game_id, _ticket.region_id, _ticket.size, _ticket.teams, _ticket.mode), 0
    ));
    _group := platform.find_group(_ticket);
  elsif _ticket.party_id is not null then
    -- Deleting the game could lock the party's tickets in another order than this poll does.
    perform platform.hold_game(_reference);
  end if;
  -- Players must be locked in id order, so the whole group is locked at once. Writing the ticket first would lock
  -- this player ahead of the others.
  _locked := _group || platform.ticket_players(_ticket) || _player_id;
  perform platform.lock_players(_locked);
  perform platform.lock_player(_player_id);
  perform platform.lock_parties_of(_locked);

  select * into _held from platform.held_tickets where player_id = _player_id and game_id = _game_id;
  if not found and _size is null then
    perform platform.refuse('not_queued');
  elsif _held.awaits_start or _held.match_id is not null and (_size is null or platform.is_late_repeat(_ticket, _player_id)) then
    return _held.match_number;
  end if;

  _ticket := platform.draft_ticket(_game_id, _player_id, _size, _min_size, _teams, _mode, _as_party);
  if _as_party then
    perform platform.require_party_may_queue(_player_id, _ticket);
  end if;
  -- Somebody joined the party while this waited for its locks, and it is too late to lock them.
  if not (platform.ticket_players(_ticket) <@ _locked) then
    if _size is null then
      return null;
    end if;
    perform platform.refuse('party_changed');
  end if;
  perform platform.require_eligible(_actor, _game_id, _ticket.region_id, platform.ticket_players(_ticket));
  -- Only a new ticket counts towards the quota. A poll or a repeated request keeps the waiting one.
  if _held.match_id is not null or _held.queued_at is distinct from _ticket.queued_at then
    perform platform.spend_quota(_actor, 'too_many_joins');
    perform platform.announce(
      'party.queued', jsonb_build_object('id', _ticket.party_id, 'game', reference), platform.ticket_players(_ticket)
    ) from platform.games where id = _game_id and _as_party;
  end if;
  perform platform.store_ticket(_ticket);
  if _group is not null then
    perform platform.form_match(_ticket, _group);
  end if;

  -- Expired tickets would slow the search for a group. They are deleted last, because that locks other players' tickets.
  perform platform.prune_tickets(100);
  return (select match_number from platform.held_tickets where player_id = _player_id and game_id = _game_id);
end $$;
