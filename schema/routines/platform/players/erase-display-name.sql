-- A trigger, so that the name also goes when an earlier release erases the player.
create or replace function platform.erase_display_name()
returns trigger language plpgsql as $$
begin
  new.display_name := null;
  delete from platform.display_name_keys where player_id = new.id;
  return new;
end $$;

create or replace trigger erase_display_name before update of erased_at on platform.players
for each row when (new.erased_at is not null) execute function platform.erase_display_name();
