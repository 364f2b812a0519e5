-- Runs of the jobs may overlap. Their steps take turns.
create or replace function platform.lock_statistics()
returns void language plpgsql as $$
begin
  perform pg_advisory_xact_lock(hashtextextended('platform.statistics', 0));
end $$;
