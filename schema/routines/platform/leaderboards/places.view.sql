-- Everything that ranks players. A `platform.ranking` picks one list, which runs by `sort_key` and then by `tie_key`,
-- which is unique in it. To add a source, add a branch whose table has an index in the order of these columns.
-- The table also needs a trigger in rank-blocks/note-places.sql, and its rankings a line in `rankings`.
-- `ranked` repeats that index's condition. As a where clause here, it would hide the index's order from a reader.
create or replace view platform.places as
select 'points'::text as source, game_id as owner_id, 'all'::text as period, 0::bigint as period_key,
  board_region_id as region_id, -points as sort_key, player_id as tie_key, player_id,
  board_region_id is not null and matches > 0 as ranked
from platform.player_games
union all
select 'best'::text, game_id, 'all'::text, 0::bigint, board_region_id, -best::bigint, player_id, player_id,
  board_region_id is not null and best is not null
from platform.player_games
union all
select 'rating'::text, game_id, 'all'::text, 0::bigint, board_region_id, -rating::bigint, player_id, player_id,
  board_region_id is not null and rating is not null
from platform.player_games
union all
select 'season'::text, season_id, 'all'::text, 0::bigint, board_region_id, -rating::bigint, player_id, player_id,
  board_region_id is not null
from platform.season_ratings
union all
select 'board'::text, board_id, period, period_key, region_id, sort_key, arrival, player_id, arrival > 0
from platform.board_entries;
