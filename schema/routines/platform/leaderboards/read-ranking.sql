-- A page of _limit players and the one after it, in no order. It follows the place _after_key and _after_tie,
-- or else has _around in its middle, or else is the top. Being stable, all its reads share one snapshot.
create or replace function platform.read_ranking(
  _ranking platform.ranking, _region_key text, _friends_of bigint, _around bigint,
  _after_key bigint, _after_tie bigint, _limit bigint
) returns table (rank bigint, player_id bigint, sort_key bigint, tie_key bigint) language plpgsql stable as $$
declare
  _region_id bigint := platform.region_id(_region_key);
  _region_ids bigint[] := array(select id from platform.regions where id = coalesce(_region_id, id));
  _circle bigint[];
  _from_key bigint := coalesce(_after_key, platform.top_key());
  _from_tie bigint := coalesce(_after_tie + 1, 0);
  _lead bigint := 0;
begin
  if _friends_of is not null then
    perform platform.require_player(_friends_of);
    _circle := _friends_of || array(
      select other_id from platform.friendships f where f.player_id = _friends_of and state = 'friends'
    );
  end if;

  if _around is not null and _after_tie is null then
    perform platform.require_player(_around);
    select p.sort_key, p.tie_key, _limit / 2 into _from_key, _from_tie, _lead
    from platform.places_of(_ranking, _region_ids, array[_around]) p
    where _circle is null or _around = any (_circle);
    if not found then
      perform platform.refuse('player_not_ranked', _around::text);
    end if;
  end if;

  if _circle is null then
    return query select * from platform.rank_in_regions(
      _ranking, _region_ids, _from_key, _from_tie, _lead, _limit + 1
    );
  else
    return query select * from platform.rank_among(
      _circle, _ranking, _region_ids, _from_key, _from_tie, _lead, _limit + 1
    );
  end if;
end $$;
