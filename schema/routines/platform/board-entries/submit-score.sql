-- Returns one row, with [{period, value, improved}].
create or replace function platform.submit_score(
  _actor platform.actor, _reference text, _key text, _player_id bigint, _score numeric, _details json
) returns table (periods json) language plpgsql as $$
declare
  _is_key boolean := platform.is_privileged(_actor);
  _game_id bigint := platform.game_id(_reference);
  _player platform.players := platform.lock_player(_player_id);
  _board platform.boards;
begin
  perform platform.hold_boards(_game_id);
  _board := platform.find_board(_game_id, _key);
  if not _is_key and not _board.client_scores then
    perform platform.refuse('score_needs_server');
  end if;
  if _player.state <> 'active' or (select requires_purchase from platform.games where id = _game_id) then
    perform platform.require_eligible(_actor, _game_id, _player.region_id, array[_player_id]);
  end if;

  if _score < _board.min_score then
    perform platform.refuse('score_out_of_range', 'at least ' || _board.min_score);
  elsif _score > _board.max_score then
    perform platform.refuse('score_out_of_range', 'at most ' || _board.max_score);
  elsif min_scale(_score) > _board.decimals then
    perform platform.refuse('score_too_precise', _board.decimals::text);
  elsif not platform.fits_board(_board, _score) then
    perform platform.refuse('score_too_large', (15 - _board.decimals)::text);
  end if;
  perform platform.spend_quota(_actor, 'too_many_scores');

  -- A muted player still plays, but others read the details.
  if _details is not null then
    if exists (select from platform.running_sanctions where player_id = _actor.id and kind = 'mute') then
      _details := null;
    end if;
  end if;
  select json_agg(added) into periods from platform.add_score(_board, _player_id, _score, _details, null) added;
  if periods is null then
    perform platform.refuse('no_running_season');
  end if;
  perform platform.note_play(_game_id, _player_id);
  return next;
end $$;
