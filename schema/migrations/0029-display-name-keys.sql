-- Finds players by display name. A table of its own, because an index on players would read all of that table.
create table platform.display_name_keys (
  player_id bigint primary key references platform.players,
  key text collate "C" not null
);
create index display_name_keys_by_key on platform.display_name_keys (key, player_id);
