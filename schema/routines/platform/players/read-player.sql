-- Volatile, which gives it a fresh snapshot, so that a statement can wrap it round a write and answer with the
-- result in the same call.
create or replace function platform.read_player(_id bigint)
returns setof platform.player_view language plpgsql volatile rows 1 as $$
begin
  return query select * from platform.player_view where id = _id;
  if not found then
    perform platform.refuse('player_not_found', _id::text);
  end if;
end $$;
