-- Each table in the view `places` has a trigger here, which must work out a place just as the view does.
-- Being triggers, they miss nothing: a score, a void, a ban, a move, an erasure, or SQL typed by hand.

create or replace function platform.note_total_places()
returns trigger language plpgsql as $$
begin
  if platform.may_have_blocks(coalesce(new.game_id, old.game_id)) then
    perform platform.note_place(row(source, game_id, 'all', 0), region_id, -value, player_id, sum(change))
    from (values
      (-1, old.game_id, old.player_id, old.board_region_id, old.matches, old.points, old.best, old.rating),
      (1, new.game_id, new.player_id, new.board_region_id, new.matches, new.points, new.best, new.rating)
    ) totals (change, game_id, player_id, region_id, matches, points, best, rating),
    lateral (values ('points', case when matches > 0 then points end), ('best', best), ('rating', rating))
      measures (source, value)
    -- A measure that stays as it was cancels out.
    group by source, game_id, region_id, value, player_id having sum(change) <> 0;
  end if;
  return null;
end $$;

create or replace trigger note_places after insert or update or delete on platform.player_games
for each row execute function platform.note_total_places();

create or replace function platform.note_season_places()
returns trigger language plpgsql as $$
begin
  if platform.may_have_blocks(coalesce(new.season_id, old.season_id)) then
    perform
      platform.note_place(row('season', old.season_id, 'all', 0), old.board_region_id, -old.rating::bigint, old.player_id, -1),
      platform.note_place(row('season', new.season_id, 'all', 0), new.board_region_id, -new.rating::bigint, new.player_id, 1);
  end if;
  return null;
end $$;

create or replace trigger note_places after insert or update or delete on platform.season_ratings
for each row execute function platform.note_season_places();

create or replace function platform.note_entry_places()
returns trigger language plpgsql as $$
begin
  if platform.may_have_blocks(coalesce(new.board_id, old.board_id)) then
    perform
      platform.note_place(row('board', old.board_id, old.period, old.period_key), old.region_id, old.sort_key, old.arrival, -1),
      platform.note_place(row('board', new.board_id, new.period, new.period_key), new.region_id, new.sort_key, new.arrival, 1);
  end if;
  return null;
end $$;

create or replace trigger note_places after insert or update or delete on platform.board_entries
for each row execute function platform.note_entry_places();
