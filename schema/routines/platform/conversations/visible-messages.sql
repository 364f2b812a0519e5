-- All messages, with null for any text that the actor may not read. A moderator also reads deleted text, for 30 days.
-- This does not check membership: require_member does. PostgreSQL inlines it like a view.
create or replace function platform.visible_messages(_actor platform.actor)
returns table (
  conversation_id bigint, number bigint, sender_id bigint, text text, sent_at timestamptz, deleted_at timestamptz
) language sql stable as $$
  select
    m.conversation_id, m.number, m.sender_id,
    case
      when (select platform.is_privileged(_actor))
        then case when coalesce(m.deleted_at > now() - interval '30 days', true) then m.text end
      when m.deleted_at is null
        and not exists (select from platform.blocks where player_id = (_actor).id and other_id = m.sender_id)
        then m.text
    end,
    m.sent_at, m.deleted_at
  from platform.messages m
  where platform.require_actor(_actor)
$$;
