-- The pieces of a version, or of the latest if _version is null. If _if_none_match names that version, there is one
-- row, without bytes. A save that the actor may not read is refused as if it did not exist.
-- It gives base64, because PostgreSQL sends a bytea as hex, in which 512 KB would pass the Data API's 1 MiB.
create or replace function platform.read_save(
  _actor platform.actor, _reference text, _player_id bigint, _key text, _version bigint, _if_none_match text[]
) returns table (version bigint, number integer, content_type text, base64 text) language plpgsql stable as $$
declare
  _game_id bigint := platform.game_id(_reference);
  _is_stranger boolean := not platform.is_privileged(_actor) and _actor.id <> _player_id;
  _save platform.saves;
  _is_hidden boolean;
  _is_unchanged boolean;
begin
  select * into _save from platform.saves where player_id = _player_id and game_id = _game_id and key = _key;
  _is_hidden := not found;
  if found and _is_stranger then
    _is_hidden := not _save.public
      or exists (select from platform.running_sanctions where player_id = _player_id and kind = 'ban')
      or exists (
        select from platform.blocks where (player_id, other_id) in ((_player_id, _actor.id), (_actor.id, _player_id))
      );
  end if;
  if _is_hidden then
    perform platform.require_player(_player_id);
    perform platform.refuse('save_not_found', _key);
  end if;

  _version := coalesce(_version, _save.version);
  _is_unchanged := coalesce(platform.names_version(_if_none_match, _version), false);
  return query
  select p.version, p.number, p.content_type, case when not _is_unchanged then encode(p.bytes, 'base64') end
  from platform.save_pieces p
  where p.save_id = _save.id and p.version = _version and (p.number = 1 or not _is_unchanged)
    -- An earlier version may have been private.
    and (p.version = _save.version or not _is_stranger);
  if not found then
    perform platform.refuse('save_version_not_found', _version::text);
  end if;
end $$;
