-- Applies _changes, or else takes _offer. _is_support lets a key correct a player who is banned or inactive.
create or replace function platform.make_transaction(
  _actor platform.actor, _is_support boolean, _reference text, _player_id bigint, _changes jsonb, _offer text, _reason text
) returns table (
  id bigint, changes jsonb, balances jsonb, source text, offer text, reason text, created_at timestamptz
) language plpgsql as $$
declare
  -- With the longest keys and amounts, the answer stays inside the Data API's 64 KB for a row.
  _most_balances constant integer := 300;
  _game_id bigint := platform.hold_game(_reference);
  _is_key boolean := platform.is_privileged(_actor);
  _made platform.transactions;
begin
  perform platform.lock_player(_player_id);
  if not (_is_key and _is_support) then
    perform platform.require_active(_actor, array[_player_id]);
  end if;
  perform platform.spend_quota(_actor, 'too_many_transactions');

  if _offer is not null then
    _changes := platform.use_offer(_game_id, _player_id, _offer);
  elsif not _is_key then
    perform platform.count_client_grants(_game_id, _player_id, _changes);
  end if;
  _made := platform.change_balances(
    _game_id, _player_id, _changes, case when _is_key then 'key' else 'player' end, _reason, _offer
  );
  perform platform.award_counter_badges(_game_id, _player_id);
  perform platform.note_play(_game_id, _player_id);

  -- Later rows of the ledger are the rewards of badges that this transaction reached.
  return query
  select
    _made.id, _made.changes, coalesce(jsonb_object_agg(key, platform.balance_of(_game_id, _player_id, key)), '{}'),
    _made.source, _made.offer, _made.reason, _made.created_at::timestamptz
  from (
    select key from platform.transactions t, jsonb_object_keys(t.changes) key
    where t.player_id = _player_id and t.game_id = _game_id and t.id >= _made.id
    group by key order by min(t.id) limit _most_balances
  ) changed;
end $$;
