-- Stores and counts a match that has already finished, and returns its id. draft_match describes _setup.
-- In a rated game, call skills_to_record first, in the same statement.
create or replace function platform.record_match(
  _actor platform.actor, _reference text, _setup jsonb, _started_at timestamptz, _ended_at timestamptz, _rated jsonb
) returns bigint language plpgsql as $$
declare
  _draft platform.matches := platform.draft_match(_actor, _reference, _setup, 'finished');
  -- If the sender's clock is ahead of ours, both times move back by this much, so the match keeps its length.
  _ahead interval := greatest(_started_at, _ended_at, now()) - now();
  _id bigint;
begin
  _draft.started_at := greatest(coalesce(_started_at - _ahead, _ended_at - _ahead, now()), 'epoch');
  _draft.ended_at := coalesce(_ended_at - _ahead, now());
  _id := platform.insert_match(_actor, _draft, _setup -> 'players');
  perform platform.announce_result(_id);
  perform platform.count_match(_id, _draft.game_id, platform.valid_ratings(_draft.game_id, _setup -> 'players', _rated));
  return _id;
end $$;
