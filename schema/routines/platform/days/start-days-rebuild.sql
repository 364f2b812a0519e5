create or replace function platform.start_days_rebuild()
returns void language plpgsql as $$
begin
  perform platform.lock_game_days();
  -- A game before its days, as deleting it does.
  perform from platform.games for key share;
  update platform.game_days set awaits_rebuild = true where not awaits_rebuild;
end $$;
