-- A null flag stays as it was. problems.ts and docs/limits.md repeat the limits.
create or replace function platform.put_save(
  _actor platform.actor, _reference text, _player_id bigint, _key text, _bytes bytea, _content_type text,
  _public boolean, _locked boolean, _if_match text[], _if_none_match text[]
) returns platform.saves language plpgsql as $$
declare
  -- In base64 this is under the Data API's 64 KB for a row. As a multiple of 3, it needs no padding there.
  _piece_size constant integer := 42000;
  _game_id bigint := platform.hold_game(_reference);
  _save platform.saves := platform.lock_save(_actor, _game_id, _player_id, _key);
  _others record;
  _last_version bigint;
begin
  if _locked and not platform.is_privileged(_actor) then
    perform platform.refuse('locking_needs_key');
  end if;
  if not platform.names_version(_if_match, _save.version) or platform.names_version(_if_none_match, _save.version) then
    perform platform.refuse('save_changed', coalesce(_save.version::text, 'none'));
  end if;

  select count(*) as saves, coalesce(sum(size), 0) as size into _others
  from platform.saves where player_id = _player_id and game_id = _game_id and key <> _key;
  if _others.saves >= 100 then
    perform platform.refuse('too_many_saves');
  elsif _others.size + length(_bytes) > 5 * 1024 * 1024 then
    perform platform.refuse('saves_too_large');
  end if;

  perform platform.spend_quota(_actor, 'too_many_save_writes');

  _last_version := coalesce(_save.version, (
    select version from platform.deleted_saves
    where player_id = _player_id and game_id = _game_id and bucket = platform.save_bucket(_key)
  ), 0);
  insert into platform.saves (player_id, game_id, key, version, size, content_type, public, locked, updated_at)
  values (
    _player_id, _game_id, _key, _last_version + 1, length(_bytes), _content_type,
    coalesce(_public, _save.public, false), coalesce(_locked, _save.locked, false), clock_timestamp()
  )
  on conflict (player_id, game_id, key) do update set
    version = excluded.version, size = excluded.size, content_type = excluded.content_type,
    public = excluded.public, locked = excluded.locked, updated_at = excluded.updated_at
  returning * into _save;

  for _number in 1 .. (length(_bytes) - 1) / _piece_size + 1 loop
    insert into platform.save_pieces (player_id, save_id, version, number, content_type, bytes)
    values (
      _player_id, _save.id, _save.version, _number, _content_type,
      substr(_bytes, (_number - 1) * _piece_size + 1, _piece_size)
    );
  end loop;
  delete from platform.save_pieces where save_id = _save.id and version <= _save.version - 3;
  perform platform.note_play(_game_id, _player_id);
  return _save;
end $$;
