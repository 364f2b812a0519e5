create or replace function platform.record_purchase(
  _reference text, _player_id bigint, _price numeric, _currency text, _purchased_at timestamptz
) returns platform.purchases language plpgsql as $$
declare
  _game_id bigint := platform.hold_game(_reference);
  _purchase platform.purchases;
begin
  perform platform.lock_player(_player_id);
  perform platform.require_active(platform.privileged_actor(), array[_player_id]);
  insert into platform.purchases (game_id, player_id, price, currency, purchased_at)
  values (_game_id, _player_id, _price, _currency, least(_purchased_at, now()))
  returning * into _purchase;
  perform platform.announce_purchase('purchase.recorded', _purchase);
  return _purchase;
end $$;
