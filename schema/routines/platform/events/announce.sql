-- Sends an event that its concept has declared: to the outbox for each subscriber, and to these players' sockets.
-- Both are part of the caller's transaction, so a write that is refused announces nothing.
create or replace function platform.announce(_type text, _data jsonb, _player_ids bigint[])
returns void language plpgsql as $$
begin
  perform platform.store_event(_type, _data, _player_ids);
  if cardinality(_player_ids) > 0 then
    perform platform.note_frame(_type, _data, _player_ids);
  end if;
end $$;
