-- Runs of the jobs may overlap. Their steps take turns. No request takes this lock.
create or replace function platform.lock_game_days()
returns void language plpgsql as $$
begin
  perform pg_advisory_xact_lock(hashtextextended('platform.game_days', 0));
end $$;
