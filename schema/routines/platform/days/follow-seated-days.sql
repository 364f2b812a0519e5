-- Counts a match that is finished from the start, once it has its players. record_match could not be trusted to:
-- a request that waits for a migration goes on in the routine that it began in, which may be an older release's.
create or replace function platform.follow_seated_days()
returns trigger language plpgsql set enable_seqscan = off set jit = off as $$
begin
  perform platform.count_match_days(
    array(select m from platform.matches m where id = any (array(select match_id from seated))), 1, false
  );
  return null;
end $$;

create or replace trigger follow_seated_days after insert on platform.match_players
referencing new table as seated for each statement execute function platform.follow_seated_days();
