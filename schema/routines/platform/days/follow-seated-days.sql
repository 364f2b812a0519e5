-- Counts a match that is stored as finished, once it has its players. This is a trigger so that it also runs for a
-- request that waited for a migration, which carries on in the older release's routine.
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
