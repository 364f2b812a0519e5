-- Refuses a player who is not a member, as if the conversation did not exist. A privileged actor is a moderator,
-- and may see every conversation.
create or replace function platform.require_member(_actor platform.actor, _id bigint)
returns boolean language plpgsql stable as $$
begin
  if platform.is_privileged(_actor) then
    perform from platform.conversations where id = _id;
  else
    perform from platform.conversation_members where conversation_id = _id and player_id = _actor.id;
  end if;
  if not found then
    perform platform.refuse('conversation_not_found', _id::text);
  end if;
  return true;
end $$;
