const anyRow = (table: string, condition = 'true') =>
  `(select min(ctid) from platform.${table} where ${condition})`;
const change = (table: string, assignment: string, condition?: string) =>
  `update platform.${table} set ${assignment} where ctid = ${anyRow(table, condition)}`;
const lose = (table: string, condition?: string) =>
  `delete from platform.${table} where ctid = ${anyRow(table, condition)}`;

/**
 * Faults of the product's own, to show that the checker notices: the check `caughtBy` must report a line that `says` so.
 * One that `needsPlay` does its harm during play, and one that `isReadByHttp` has to be committed to be seen.
 */
export const PLANTED_BUGS = {
  total: {
    caughtBy: 'totals',
    says: /expected .*matches.*found .*matches/,
    sql: `
      update platform.player_games set matches = matches + 1
      where ctid = (select min(ctid) from platform.player_games where matches > 0)`,
  },
  'rank-input': {
    caughtBy: 'ranks',
    says: /region=.* row \d+: expected/,
    isReadByHttp: true,
    sql: `
      update platform.player_games set board_region_id = null
      where ctid = (select min(ctid) from platform.player_games where board_region_id is not null and matches > 0)`,
  },
  badge: {
    caughtBy: 'badges',
    says: /is missing/,
    sql: `
      delete from platform.player_badges where ctid = (
        select min(a.ctid) from platform.player_badges a
        join platform.badges b on b.id = badge_id join platform.player_games using (player_id, game_id)
        where matches > 0 and points >= threshold
      )`,
  },
  statistic: {
    caughtBy: 'statistics',
    says: /^FREE000001: expected/,
    sql: 'update platform.game_statistics set points = points + 1',
  },
  purse: {
    caughtBy: 'rpgBelongings',
    says: /money: expected/,
    sql: 'update rpg.creature set money = money + 1 where id_creature = (select min(id_creature) from rpg.creature)',
  },
  'lost-link': {
    caughtBy: 'identities',
    says: /forum: expected .*found nothing/,
    sql: lose('identities', "provider = 'forum'"),
  },
  'lost-move': {
    caughtBy: 'players',
    says: /expected .*North.*found .*South/,
    sql: `set session_replication_role = replica;
      ${change('players', "region_id = (select id from platform.regions where name = 'South')", "region_id = (select id from platform.regions where name = 'North')")};
      reset session_replication_role`,
  },
  'lost-block': { caughtBy: 'blocks', says: /blocks \d+: expected \{\}, found nothing/, sql: lose('blocks') },
  'friends-despite-block': {
    caughtBy: 'friends',
    says: /expected nothing, found .*friends/,
    sql: `insert into platform.friendships (player_id, other_id, state)
      select player_id, other_id, 'friends' from platform.blocks union select other_id, player_id, 'friends'::platform.friendship_state from platform.blocks`,
  },
  'lost-mute': {
    caughtBy: 'sanctions',
    says: /^mute of \d+: expected/,
    sql: lose('sanctions', "kind = 'mute'"),
  },
  'kept-after-erasure': {
    caughtBy: 'erasure',
    says: /is in balances/,
    sql: `insert into platform.balances select p.id, game_id, key, 1 from platform.players p, platform.resources where erased_at is not null`,
  },
  'banned-in-party': {
    caughtBy: 'parties',
    says: /expected nothing, found .*party/,
    sql: `insert into platform.party_members
      select id, (select min(id) from platform.parties), 1000 + id from platform.players where state <> 'active'`,
  },
  'torn-save': {
    caughtBy: 'saves',
    says: /slot\d: expected .*versions.*found .*versions/,
    sql: change('save_pieces', 'bytes = substr(bytes, 2)'),
  },
  'lost-turn': {
    caughtBy: 'turns',
    says: /turn 1: expected .*found nothing/,
    sql: lose('turns', 'number = 1'),
  },
  'charged-twice': {
    caughtBy: 'ledger',
    says: /expected nothing, found .*coins/,
    sql: `insert into platform.transactions (player_id, game_id, changes, source)
      select player_id, game_id, changes, source from platform.transactions where source = 'key' limit 1`,
  },
  'minted-coin': {
    caughtBy: 'balances',
    says: /^coins of \d+: expected \d+, found \d+/,
    sql: change('balances', 'amount = amount + 1', "resource = 'coins'"),
  },
  'score-counted-twice': {
    caughtBy: 'boardValues',
    says: /^cup of \d+: expected .*found .*value/,
    sql: change(
      'board_entries',
      'value = 2 * value',
      "period = 'all' and board_id = (select id from platform.boards where key = 'cup')",
    ),
  },
  'board-order': {
    caughtBy: 'boardRanks',
    says: /laps.* player \d+: expected .*rank.*found .*rank/,
    isReadByHttp: true,
    sql: `update platform.board_entries set sort_key = -sort_key where board_id = (select id from platform.boards where key = 'laps')`,
  },
  'late-score': {
    caughtBy: 'seasons',
    says: /scored in season \d+ at another time/,
    sql: `update platform.board_entries e set period_key = (select max(id) from platform.seasons)
      where period = 'season' and period_key < (select max(id) from platform.seasons) and not exists (
        select from platform.board_entries where player_id = e.player_id and period = 'season' and period_key > e.period_key
      )`,
  },
  'unpaid-winner': {
    caughtBy: 'rewards',
    says: /not paid for rank/,
    sql: 'delete from platform.paid_rewards where rank = 1',
  },
  'wrong-rank-paid': {
    caughtBy: 'rewards',
    says: /paid for rank 1, and not/,
    sql: 'update platform.paid_rewards set rank = 1',
  },
  'reward-paid-twice': {
    caughtBy: 'rewards',
    says: /^rewards of \d+: expected/,
    sql: `insert into platform.transactions (player_id, game_id, changes, source)
      select player_id, game_id, changes, source from platform.transactions where source = 'reward' limit 1`,
  },
  'daily-matches': {
    caughtBy: 'dailyTotals',
    says: /^matches of/,
    sql: change('game_days', 'matches = matches + 1'),
  },
  'daily-players': {
    caughtBy: 'dailyPlayers',
    says: /expected .*players/,
    sql: change('game_days', 'new_players = new_players + 1'),
  },
  'unsent-event': {
    caughtBy: 'deliveries',
    says: /never arrived/,
    sql: `insert into platform.outbox (subscription_id, type, data, player_ids, next_attempt_at)
      select subscription_id, type, data, player_ids, null from platform.outbox limit 1`,
  },
  'wrong-signature': {
    caughtBy: 'deliveries',
    says: /was not signed/,
    needsPlay: true,
    sql: `update platform.webhooks set secret = 'whsec_' || repeat('A', 32)`,
  },
  'invented-event': {
    caughtBy: 'events',
    says: /^player.erased 0: expected nothing/,
    needsPlay: true,
    sql: `select platform.store_event('player.erased', '{"playerId": 0}', '{}')`,
  },
  'forgotten-keys': {
    caughtBy: 'messages',
    says: /expected nothing, found/,
    needsPlay: true,
    sql: `
      create or replace function platform.store_answer(_key_hash text, _body_hash text, _player_id bigint, _answer json)
      returns json language sql as 'select _answer'`,
  },
};
