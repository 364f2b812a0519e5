create or replace function platform.erase_days()
returns trigger language plpgsql as $$
begin
  perform platform.forget_days(array[new.id]);
  return null;
end $$;

create or replace trigger erase_days after update of erased_at on platform.players
for each row execute function platform.erase_days();
