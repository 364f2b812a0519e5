create or replace function platform.next_match_number(_game_id bigint)
returns bigint language plpgsql as $$
declare
  _number bigint;
begin
  update platform.games set last_match_number = last_match_number + 1 where id = _game_id
  returning last_match_number into _number;
  return _number;
end $$;
