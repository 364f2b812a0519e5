-- The messages after a read mark whose senders the viewer blocks. For one who blocks nobody, none is read.
create or replace function platform.count_blocked_unread(_id bigint, _viewer_id bigint, _read_number bigint)
returns bigint language plpgsql stable as $$
begin
  if not exists (select from platform.blocks where player_id = _viewer_id) then
    return 0;
  end if;
  return (
    -- A filter reads the messages once. With a join, PostgreSQL may read them again for each blocked player.
    select count(*) filter (where m.sender_id in (select other_id from platform.blocks where player_id = _viewer_id))
    from platform.messages m where m.conversation_id = _id and m.number > _read_number
  );
end $$;
