create or replace function platform.mute_player(_player_id bigint, _reason text, _until timestamptz)
returns setof platform.sanctions language plpgsql as $$
begin
  perform platform.lock_player(_player_id);
  perform platform.impose_sanction(_player_id, 'mute', _reason, _until);
  return query select * from platform.sanctions where player_id = _player_id and kind = 'mute' and is_open;
end $$;
