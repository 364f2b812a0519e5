-- Awards a badge whatever its threshold, or gives a revoked one back. For a player who holds it, nothing changes.
create or replace function platform.give_badge(_player_id bigint, _badge_id bigint)
returns table (game text, badge_id bigint, name text, image_url text, awarded_at timestamptz) language plpgsql as $$
declare
  _game_id bigint;
begin
  -- The game before its badge, as deleting the game does.
  select g.id into _game_id from platform.games g
  where g.id = (select b.game_id from platform.badges b where b.id = _badge_id) for key share;
  perform platform.lock_player(_player_id);
  perform from platform.badges b where b.id = _badge_id for key share;
  if not found then
    perform platform.refuse('badge_not_found', _badge_id::text);
  end if;

  insert into platform.player_badges as pb (player_id, badge_id) values (_player_id, _badge_id)
  on conflict on constraint player_badges_pkey do update set revoked_at = null, awarded_at = now()
  where pb.revoked_at is not null;
  if found then
    perform platform.pay_badge(_badge_id, _player_id);
    perform platform.award_counter_badges(_game_id, _player_id);
  end if;

  return query
  select g.reference collate "default", b.id, b.name, b.image_url, pb.awarded_at::timestamptz
  from platform.player_badges pb join platform.badges b on b.id = pb.badge_id join platform.games g on g.id = b.game_id
  where pb.player_id = _player_id and pb.badge_id = _badge_id;
end $$;
