/** Every player has played it, and it has over half of all matches. */
export const HOT_GAME = 'GAME000001';
export const RATED_GAME = 'GAME000002';
/** In Europe, with the most matches, friends and conversations. Players 1 to 100 each have over 100 friends. */
export const HEAVY_PLAYER = 1;
/** The longest. The heavy player is a member. */
export const BUSY_CONVERSATION = 1;
/** Has the newest 100 players, and 50 matches, at any size. */
export const QUIET_REGION = 'Antarctica';

/** Of the hot game. Every player has an all-time entry, and a fifth have one today. */
export const HOT_BOARD = 'runs';

/** Of the hot game. It has a turn for every ten players. */
export const LONG_MATCH = 1;
/** Paused, with a delivery for each player. One in a thousand has failed. */
export const BUSY_WEBHOOK = 1;

const GAMES = 20;

/** From 1 to `count`, and the low ones far more often. */
const skewed = (count, power = 3) => `(1 + floor(${count} * random() ^ ${power}))::bigint`;

/** The statements that make `players` players, five times as many matches and messages, and all that follows. */
export function rowsFor(players) {
  return {
    ...people(players),
    ...matches(players),
    ...totals(),
    ...days(),
    ...boards(),
    ...social(players),
    ...chat(players),
    ...economy(players),
    ...turns(players),
    ...webhooks(players),
  };
}

/** Ids that are 20 apart share a region, and so do 1 and 2, 3 and 4, and so on. */
const regionOf = (id, players) =>
  `case when ${id} > ${players - 100} then 5 else (array[1, 1, 1, 1, 1, 2, 2, 2, 3, 4])[(${id} - 1) / 2 % 10 + 1] end`;

function people(players) {
  return {
    regions: `
      insert into platform.regions
      select id, name, lower(name)
      from unnest(array['Europe', 'Asia', 'America', 'Oceania', '${QUIET_REGION}']) with ordinality named (name, id)`,
    players: `
      insert into platform.players
        (id, username, username_key, email, email_key, region_id, state, state_changed_at, created_at, display_name)
      select id, name, name, name || '@example.com', name || '@example.com', ${regionOf('id', players)},
        case when id < 1000 then 'active' when id % 1000 = 999 then 'banned' when id % 100 = 99 then 'inactive'
          else 'active' end::platform.player_state,
        now() - interval '1 day', now() - interval '2 years', case when id % 2 = 0 then 'sir ' || name end
      from generate_series(1, ${players}) id,
        concat(translate(left(md5(id::text), 6), '0123456789', 'ghijklmnop'), id) name`,
    'display names': `
      insert into platform.display_name_keys select id, display_name from platform.players where display_name is not null`,
    sessions: `
      insert into platform.sessions (id, player_id, expires_at)
      select id, ${skewed(players, 2)}, now() + interval '30 days' from generate_series(1, ${players / 2}) id;
      insert into platform.refresh_tokens select md5(id::text), id, expires_at from platform.sessions;
      insert into platform.stored_answers select md5(id::text), '', json_build_object('id', id) from platform.sessions`,
  };
}

/** The first matches pair everyone off in the hot game. The newest 0.2% are unfinished, and 1% are void. */
function matches(players) {
  const [count, pairs, regulars] = [5 * players, players / 2, players - 100];
  return {
    draw: `
      create temporary table drawn as
      select id, game_id, host,
        case when id <= ${pairs} then host + 1
          when id % 2 = 0 then (host - 1 + 20 * ${skewed(regulars / 20 - 1, 1)}) % ${regulars} + 1 end as guest,
        case when id <= ${count * 0.998} then 'finished' when id % 2 = 1 then 'in_progress'
          else 'waiting_for_players' end::platform.match_state as state,
        id > ${pairs} and id % 101 = 0 as void,
        now() - (${count} - id) * interval '1 year' / ${count} as at
      from (
        select id, case when id <= ${pairs} then 1 else ${skewed(GAMES, 4)} end as game_id,
          case when id <= ${pairs} then 2 * id - 1 else ${skewed(regulars)} end as host
        from generate_series(1, ${count}) id
      ) hosted`,
    matches: `
      insert into platform.matches
        (id, game_id, number, kind, region_id, state, difficulty, max_players, created_at, started_at, ended_at, voided_at)
      select id, game_id, row_number() over (partition by game_id order by id),
        case when guest is null then 'single' else 'multiplayer' end::platform.match_kind,
        ${regionOf('host', players)}, state, case when guest is null then 3 end, case when guest is null then 1 else 4 end,
        case when state = 'finished' then at else now() end, case when state >= 'in_progress' then at end,
        case when state = 'finished' then at end, case when void then at end
      from drawn order by id`,
    scores: `
      insert into platform.match_players
      select id, player, seat, case when state = 'finished' then floor(1000 * random() ^ 2) end,
        ${regionOf('host', players)}
      from drawn, lateral (values (host, 1), (guest, 2)) seats (player, seat) where player is not null;
      drop table drawn`,
    games: `
      insert into platform.games (id, reference, name, name_key, url, client_scores, rated, last_match_number)
      select game_id, 'GAME' || to_char(game_id, 'FM000000'), 'Game ' || game_id, 'game ' || game_id,
        'https://example.com', true, game_id = 2, count(*)
      from platform.matches group by game_id;
      analyze platform.matches, platform.match_players, platform.players`,
  };
}

function totals() {
  return {
    totals: `
      insert into platform.player_games
        (player_id, game_id, matches, points, best, board_region_id, rating_mu, rating_sigma, rating)
      select t.*, platform.board_region_id(p), mu, mu * 0 + 5, 40 * mu
      from (
        select player_id, game_id, count(*) as matches, sum(score) as points, max(score) as best
        from platform.counted_scores group by player_id, game_id
      ) t
      join platform.players p on p.id = player_id,
      lateral (select case when game_id = 2 then 15 + points / 50.0 / matches end as mu) rated
      order by player_id, game_id`,
    seasons: `
      insert into platform.seasons (id, game_id, name, starts_at, ends_at)
      select id, 2, 'Season ' || id, now() + (2 * id - 4.5)::float * interval '1 year', now() + (2 * id - 2.5)::float * interval '1 year'
      from generate_series(1, 2) id;
      insert into platform.season_ratings
      select player_id, id, rating, board_region_id from platform.player_games join platform.seasons using (game_id)`,
    saves: `
      insert into platform.saves
      select row_number() over (), player_id, game_id, 'slot1', 1, 200, 'application/json', false, false, now()
      from platform.player_games where game_id = 1;
      insert into platform.save_pieces
      select player_id, id, version, 1, content_type, repeat('x', size)::bytea from platform.saves`,
    statistics: `
      insert into platform.player_statistics
      select player_id, sum(matches), count(*), sum(points) from platform.player_games group by player_id;
      insert into platform.game_statistics
      select game_id, matches, players, points
      from (select game_id, count(*) as players, sum(points) as points from platform.player_games group by 1) t
      join (
        select game_id, count(*) as matches from platform.matches where state = 'finished' and voided_at is null group by 1
      ) m using (game_id)`,
    badges: `
      insert into platform.badges (id, game_id, name, name_key, threshold, image_url)
      select 3 * (id - 1) + tier, id, 'Tier ' || tier, 'tier ' || tier, 100 * 10 ^ tier, 'https://example.com/badge.png'
      from platform.games, generate_series(1, 3) tier;
      insert into platform.player_badges
      select player_id, b.id from platform.player_games t
      join platform.badges b on b.game_id = t.game_id and b.threshold <= t.points`,
    purchases: `
      insert into platform.purchases (id, game_id, player_id, price, currency, purchased_at)
      select row_number() over (order by random()), game_id, player_id, 4.99, 'EUR', now() - player_id % 365 * interval '1 day'
      from platform.player_games where game_id in (2, 3) or player_id <= 100`,
  };
}

/** Only matches and purchases are counted. */
function days() {
  return {
    days: `
      insert into platform.match_days select game_id, platform.match_day(m), number from platform.matches m;
      insert into platform.purchase_days select game_id, platform.utc_day(purchased_at), id from platform.purchases;
      insert into platform.player_days
      select player_id, game_id, platform.utc_day(ended_at), count(*), false
      from platform.matches join platform.match_players on match_id = id
      where state = 'finished' and voided_at is null group by 1, 2, 3`,
    'daily figures': `
      insert into platform.game_days
      select game_id, day, count(*), count(*) filter (where is_new), count(*) filter (where is_new and gap = 1),
        count(*) filter (where is_new and gap <= 7), 0
      from (
        select game_id, day, lag(day) over own is null as is_new, lead(day) over own - day as gap
        from platform.player_days window own as (partition by player_id, game_id order by day)
      ) played group by game_id, day;
      update platform.game_days d set matches = played.count from (
        select game_id, platform.utc_day(ended_at) as day, count(*) from platform.matches
        where state = 'finished' and voided_at is null group by 1, 2
      ) played where (d.game_id, d.day) = (played.game_id, played.day);
      insert into platform.game_day_sales
      select game_id, platform.utc_day(purchased_at), currency, count(*), sum(price) from platform.purchases group by 1, 2, 3`,
  };
}

function boards() {
  return {
    boards: `
      insert into platform.boards
        (id, game_id, key, name, sort_order, keep, periods, time_zone, decimals, client_scores, is_public, from_matches, rewards)
      values (1, 1, '${HOT_BOARD}', 'Runs', 'highest', 'sum', '{all,day}', 'UTC', 0, true, true, true, '[]');
      insert into platform.board_entries
        (player_id, board_id, period, period_key, region_id, value, sort_key, achieved_at, has_history)
      select player_id, b.id, period, platform.period_key(b, period, now()), board_region_id, points, -points, now(), false
      from platform.boards b join platform.player_games using (game_id), unnest(b.periods) period
      where period = 'all' or player_id % 5 = 1`,
  };
}

function social(players) {
  const stride = players / 500;
  return {
    friends: `
      insert into platform.friendships
      select one, other, case when n % 10 = 0 then asking else 'friends' end::platform.friendship_state
      from generate_series(1, ${players}) id, generate_series(1, greatest(1, least(400, 20000 / id))) n,
        lateral (values (id, id + n * ${stride}, 'sent'), (id + n * ${stride}, id, 'received')) sides (one, other, asking)
      where id + n * ${stride} <= ${players}`,
    parties: `
      insert into platform.parties
      select id, lpad(id::text, 8, '0'), now() + interval '10 years' from generate_series(1001, ${players - 200}, 20) id;
      insert into platform.party_members select id + n, id, n + 1 from platform.parties, generate_series(0, 1) n`,
    blocks: `
      insert into platform.blocks
      select id, id + 3 + n * ${stride}
      from generate_series(1, ${players}, 50) id, generate_series(0, 200 / id) n`,
  };
}

/** A conversation's members are its creator and the next three ids. */
function chat(players) {
  const count = players / 10;
  return {
    conversations: `
      insert into platform.conversations (id, name, creator_id, last_message_number)
      select id, 'Squad ' || id, case when id = 1 then 1 else ${skewed(players - 3)} end,
        round(${5 * players} * cbrt(id / ${count}.0)) - round(${5 * players} * cbrt((id - 1) / ${count}.0))
      from generate_series(1, ${count}) id;
      insert into platform.conversation_members
      select id, creator_id + n, last_message_number / 2 from platform.conversations, generate_series(0, 3) n`,
    messages: `
      insert into platform.messages
      select id, number, creator_id + number % 4, 'Good game! Another one in ' || number % 60 || ' minutes?',
        now() - interval '1 hour' - (1 - number::float / last_message_number) * interval '365 days' as sent_at
      from platform.conversations, generate_series(1, last_message_number) number
      order by sent_at`,
  };
}

/** Everyone holds coins and metres in the hot game. The ledger has three rows for each player, and the heavy player has the most. */
function economy(players) {
  return {
    resources: `
      insert into platform.resources (game_id, key, name, kind, client_grants_per_day)
      select id, key, key, kind, 1000000
      from platform.games, (values ('coins', 'currency'), ('metres', 'counter')) kinds (key, kind);
      insert into platform.offers (game_id, key, name, price, grants, max_uses, limit_per)
      select id, 'trip', 'Trip', '{"coins": 1}', '{"metres": 1}', 1000000, 'day' from platform.games;
      insert into platform.offer_uses select id, 1, 'trip', 1, 1, 1, now() from generate_series(1, ${players}) id;
      insert into platform.badges (id, game_id, name, name_key, threshold, image_url, counter, grants)
      select max(id) + 1, 1, 'Far', 'far', 1000000000, 'https://example.com/badge.png', 'metres', '{"coins": 5}'
      from platform.badges`,
    ledger: `
      insert into platform.transactions (id, player_id, game_id, changes, source)
      select id, case when id <= ${players} then id else ${skewed(players)} end, 1, '{"coins": 10, "metres": 10}', 'key'
      from generate_series(1, ${3 * players}) id;
      insert into platform.balances
      select player_id, 1, resource, 10 * count(*)
      from platform.transactions, unnest(array['coins', 'metres']) resource group by player_id, resource`,
  };
}

/** The first matches were played in turns, and those in progress are disputed. */
function turns(players) {
  return {
    turns: `
      insert into platform.turn_states (match_id, number, ended_by)
      select id, case when id = ${LONG_MATCH} then ${players / 10} else 4 end + 1, 'agreement'
      from generate_series(1, ${players / 2}) id;
      insert into platform.turns
      select match_id, turn, 2 * match_id - turn % 2, '{"column": 3}', now()
      from platform.turn_states, generate_series(1, number - 1) turn;
      insert into platform.reported_results
      select match_id, 2 * match_id - n, jsonb_build_object(2 * match_id - 1, 1, 2 * match_id, 0), number
      from platform.turn_states, generate_series(0, 1) n`,
    disputes: `
      insert into platform.turn_states (match_id, disputed_at, awaits_key)
      select id, now(), true from platform.matches
      where state = 'in_progress' and voided_at is null`,
  };
}

/** The deliveries are dated ahead, so that no job clears them out of a kept database. */
function webhooks(players) {
  return {
    webhooks: `
      insert into platform.event_subscriptions values (${BUSY_WEBHOOK}, '{report.created}');
      insert into platform.webhooks (id, url, secret, paused) values (${BUSY_WEBHOOK}, 'http://127.0.0.1:9', 'whsec_AAAA', true);
      insert into platform.outbox
        (id, subscription_id, type, data, player_ids, created_at, attempts, next_attempt_at, urgent_until, last_status, last_error)
      select id, ${BUSY_WEBHOOK}, 'report.created', jsonb_build_object('playerId', id), array[id], now() + interval '10 years',
        1, null, null, case when id % 1000 = 0 then 500 else 200 end, case when id % 1000 = 0 then 'Answered 500' end
      from generate_series(1, ${players}) id`,
  };
}
