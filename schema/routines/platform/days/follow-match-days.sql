-- A new match has no players yet, so follow_seated_days counts one that is finished from the start.
create or replace function platform.follow_match_days()
returns trigger language plpgsql as $$
begin
  if tg_op = 'UPDATE' then
    delete from platform.match_days where (game_id, day, number) = (old.game_id, platform.match_day(old), old.number);
    if found and old.state = 'finished' then
      perform platform.count_match_days(array[old], -1, false);
    end if;
    if new.state = 'finished' then
      perform platform.count_match_days(array[new], 1, false);
    end if;
  end if;
  insert into platform.match_days values (new.game_id, platform.match_day(new), new.number);
  return null;
end $$;

create or replace trigger follow_match_days
after insert or update of created_at, started_at, ended_at, voided_at on platform.matches
for each row execute function platform.follow_match_days();
