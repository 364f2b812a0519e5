-- Whether the actor is a key or a game master, to whom the rules for players do not apply.
-- Routines ask this and never read the field themselves, because this also fails for an incomplete actor.
create or replace function platform.is_privileged(_actor platform.actor)
returns boolean language plpgsql immutable as $$
begin
  return platform.require_actor(_actor) and _actor.privileged;
end $$;
