import { type RawBuilder, sql } from 'kysely';
import * as rpg from '../../../schema/calls/rpg.generated.ts';
import { fieldsFrom } from '../../shared/database/columns.ts';
import type { Database } from '../../shared/database/database.ts';
import { once } from '../../shared/database/once.ts';
import { readBoundedPage } from '../../shared/database/pages.ts';
import { perform, selectRow, selectValue } from '../../shared/database/routines.ts';
import type { Idempotency } from '../../shared/http/idempotency.ts';
import { NEWEST, type Page } from '../../shared/http/paging.ts';
import { type Actor, GAME_MASTER } from '../actor.ts';
import { LIMITS, QUOTAS } from '../limits.ts';
import type { Rules } from '../rules/world.ts';
import { type Game, type GameQuery, game } from './schemas.ts';
import { newToken } from './token.ts';

/** `gameId` may be a call of the routine that changes the game. */
export function gameRow(gameId: number | RawBuilder<number>, actor: Actor): RawBuilder<Game> {
  return fieldsFrom(game, rpg.readGame({ actor, game: gameId }));
}

export function readGame(
  database: Database,
  gameId: number | RawBuilder<number>,
  actor: Actor,
): Promise<Game> {
  return selectRow(database, gameRow(gameId, actor));
}

export function createGame(
  database: Database,
  hostId: string,
  channelId: string | null,
  idempotency: Idempotency,
  rules: Rules = {},
): Promise<Game> {
  const hosted = rpg.hostGame({
    host: BigInt(hostId),
    channel: channelId === null ? null : BigInt(channelId),
    token: newToken(),
    rules,
    maxGames: QUOTAS.games,
  });
  return once(database, idempotency, gameRow(hosted, GAME_MASTER), {
    readReleased: (id) => readGame(database, id, GAME_MASTER),
  });
}

export function joinGame(database: Database, token: string, user: string): Promise<Game> {
  return readGame(database, rpg.joinGame({ token, user: BigInt(user), seats: LIMITS.users }), GAME_MASTER);
}

export function setReady(database: Database, gameId: number, user: string, ready: boolean): Promise<Game> {
  return readGame(database, rpg.setReady({ game: gameId, user: BigInt(user), ready }), GAME_MASTER);
}

export function deleteGame(database: Database, gameId: number, actor: Actor): Promise<void> {
  return perform(database, rpg.deleteGame({ actor, game: gameId }));
}

export function listGames(
  database: Database,
  actor: Actor,
  { channelId, campaignId, state, cursor = NEWEST, limit }: GameQuery,
): Promise<Page<Game>> {
  let query = database
    .selectFrom(sql<Game>`rpg.game_view`.as('game'))
    .selectAll()
    .select('id as cursor')
    .where('id', '<', cursor)
    .orderBy('id', 'desc');
  if (state) query = query.where('state', '=', state);
  if (campaignId) query = query.where('campaignId', '=', campaignId);
  if (channelId) {
    query = query.where(
      'id',
      'in',
      sql<number>`(select id_game from rpg.game where id_channel = ${channelId}::bigint)`,
    );
  }
  if (!actor.privileged) {
    const own = sql<number>`(select id_game from rpg."user" where discord_id = ${actor.id}::bigint and status <> 'removed')`;
    query = query.where('id', 'in', own);
  }
  return readBoundedPage(database, query, limit);
}

export function drawEntityId(database: Database): Promise<number> {
  return selectValue(database, sql<number>`nextval(pg_get_serial_sequence('rpg.entity', 'id_entity'))`);
}
