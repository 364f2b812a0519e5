import { type RawBuilder, sql } from 'kysely';
import * as platform from '../../schema/calls/platform.generated.ts';
import { CROWD_GAMES } from '../../schema/demo/crowd.ts';
import type { Database } from '../shared/database/database.ts';
import { jsonb } from '../shared/database/parameters.ts';
import { perform, selectRows } from '../shared/database/routines.ts';
import { fold } from '../shared/fold.ts';
import { CrowdHistory } from './crowd-history.ts';

type GameHistory = ReturnType<CrowdHistory['of']>;
type IdOf = (username: string) => number | undefined;

/**
 * Two months of play, written straight to the tables: the routes would take many seconds, and cannot date a score or a
 * save in the past. So these matches are unrated, and on no board.
 */
export async function seedCrowd(database: Database): Promise<void> {
  const history = new CrowdHistory(Date.now());
  const idOf = await addPlayers(database, history);
  for (const game of CROWD_GAMES) {
    const gameId = sql`(select ${platform.gameId({ reference: game.reference })})`;
    const { visits, matches, purchases } = history.of(game);
    await addPurchases(database, gameId, purchases, idOf);
    await addMatches(database, gameId, matches, idOf);
    await addDays(database, gameId, visits, idOf);
  }
  // The next run works out the crowd's totals and badges, which takes three times as long without `analyze`.
  await sql`analyze platform.players, platform.matches, platform.match_players`.execute(database);
  await perform(database, platform.startStatisticsRebuild());
}

/** A third are guests. No secret hashes to what their identity holds, so it opens no way in. */
async function addPlayers(database: Database, history: CrowdHistory): Promise<IdOf> {
  const players = history.players.map(({ username, region, joinDay }, index) => ({
    username,
    key: fold(username),
    email: index % 3 === 0 ? null : `${fold(username)}@example.com`,
    region,
    at: history.timeOf(joinDay, 0.1),
  }));
  const added = await selectRows(
    database,
    sql<{ id: number; username: string }>`
      with added as (
        insert into platform.players (username, username_key, email, email_key, region_id, created_at, state_changed_at)
        select username, key, email, email, (select id from platform.regions where name = region), at, at
        from jsonb_to_recordset(${jsonb(players)}) given (username text, key text, email text, region text, at timestamptz)
        returning id, username, email, created_at
      ), guests as (
        insert into platform.identities (player_id, provider, subject_key, linked_at)
        select id, 'device', 'demo ' || id, created_at from added where email is null
      )
      select id, username from added`,
  );
  const ids = new Map(added.map(({ username, id }) => [username, id]));
  return (username) => ids.get(username);
}

async function addPurchases(
  database: Database,
  gameId: RawBuilder<unknown>,
  purchases: GameHistory['purchases'],
  idOf: IdOf,
): Promise<void> {
  const rows = purchases.map(({ username, ...purchase }) => ({ id: idOf(username), ...purchase }));
  await sql`
    insert into platform.purchases (game_id, player_id, price, currency, purchased_at)
    select ${gameId}, * from jsonb_to_recordset(${jsonb(rows)}) given (id bigint, price numeric, currency text, at timestamptz)
  `.execute(database);
}

async function addMatches(
  database: Database,
  gameId: RawBuilder<unknown>,
  matches: GameHistory['matches'],
  idOf: IdOf,
): Promise<void> {
  const rows = matches.map(({ seats, ...match }, index) => ({
    ...match,
    place: index + 1,
    ids: seats.map(({ username }) => idOf(username)),
    scores: seats.map(({ score }) => score),
  }));
  await sql`
    with game as (
      update platform.games set last_match_number = last_match_number + ${rows.length} where id = ${gameId}
      returning id, last_match_number - ${rows.length} as numbers_taken
    ), given as (
      select game.id as game_id, numbers_taken + place as number, at - minutes * interval '1 minute' as started_at, given.*
      from game, jsonb_to_recordset(${jsonb(rows)}) given (
        place integer, kind platform.match_kind, region text, at timestamptz, minutes integer, ids bigint[], scores integer[]
      )
    ), added as (
      insert into platform.matches
        (game_id, number, kind, region_id, state, difficulty, max_players, created_at, started_at, ended_at)
      select
        game_id, number, kind, (select id from platform.regions where name = region), 'finished',
        case when kind = 'single' then 1 + place % 5 end, case when kind = 'single' then 1 else 4 end,
        started_at, started_at, at
      from given returning id, number, region_id
    )
    insert into platform.match_players (match_id, player_id, seat, score, region_id)
    select id, player_id, seat, score, region_id
    from added join given using (number), unnest(ids, scores) with ordinality seats (player_id, score, seat)
  `.execute(database);
}

async function addDays(
  database: Database,
  gameId: RawBuilder<unknown>,
  visits: GameHistory['visits'],
  idOf: IdOf,
): Promise<void> {
  const rows = visits.map(({ username, at }) => ({ id: idOf(username), at }));
  const changes = sql<never[]>`array(
    select (id, ${gameId}, ${platform.utcDay({ time: sql<Date>`at` })}, 0, true)::platform.player_days
    from jsonb_to_recordset(${jsonb(rows)}) given (id bigint, at timestamptz)
  )`;
  await perform(database, platform.changePlayerDays({ changes }));
}
