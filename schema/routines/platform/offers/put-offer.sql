create or replace function platform.put_offer(
  _reference text, _key text, _name text, _price jsonb, _grants jsonb, _max_uses integer, _limit_per text,
  _starts_at timestamptz, _ends_at timestamptz, _only_new boolean
) returns void language plpgsql as $$
declare
  _game_id bigint := platform.hold_game(_reference);
begin
  perform platform.require_resources(_game_id, _grants);
  perform platform.refuse('counter_only_rises', key)
  from jsonb_object_keys(_price) key where platform.hold_resource(_game_id, key) = 'counter';

  insert into platform.offers (game_id, key, name, price, grants, max_uses, limit_per, starts_at, ends_at)
  values (_game_id, _key, _name, _price, _grants, _max_uses, _limit_per, _starts_at, _ends_at)
  on conflict (game_id, key) do update set
    name = _name, price = _price, grants = _grants, max_uses = _max_uses, limit_per = _limit_per,
    starts_at = _starts_at, ends_at = _ends_at
  where not _only_new;
  if not found then
    perform platform.refuse('offer_exists', _key);
  end if;
end $$;
