-- Null clears the name. _key is the name as searches compare it. Passes the player's id on.
create or replace function platform.set_display_name(_id bigint, _display_name text, _key text)
returns bigint language plpgsql as $$
begin
  perform platform.lock_player(_id);
  update platform.players set display_name = _display_name
  where id = _id and display_name is distinct from _display_name;
  delete from platform.display_name_keys where player_id = _id;
  -- Folding can make a name many times longer, and the key has to fit an index.
  insert into platform.display_name_keys select _id, left(_key, 500) where _key is not null;
  return _id;
end $$;
