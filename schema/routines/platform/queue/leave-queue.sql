-- Takes a player out of the queue. One who has already been matched is refused, because the others are waiting for
-- them. If no game server has started that match after two minutes, they may leave, and give up their seat in it.
-- A party that waits with the player leaves too.
create or replace function platform.leave_queue(_reference text, _player_id bigint)
returns void language plpgsql as $$
declare
  _game_id bigint := platform.game_id(_reference);
  _overdue_id bigint := (
    select match_id from platform.held_tickets
    where player_id = _player_id and game_id = _game_id and awaits_start and matched_at < now() - interval '2 minutes'
  );
  _held platform.held_tickets;
begin
  perform platform.lock_match(_overdue_id);
  perform platform.lock_player(_player_id);
  perform platform.lock_parties_of(array[_player_id]);
  select * into _held from platform.held_tickets where player_id = _player_id and game_id = _game_id;
  if _held.awaits_start then
    if _held.match_id is distinct from _overdue_id then
      perform platform.refuse('already_matched', _held.match_number::text);
    end if;
    perform platform.give_up_seat(_overdue_id, _player_id);
  end if;
  perform platform.end_party_tickets(party_id, _game_id) from platform.party_members where player_id = _player_id;
  delete from platform.queue_tickets where player_id = _player_id and game_id = _game_id;
end $$;
