import { type RawBuilder, sql } from 'kysely';
import * as platform from '../../../schema/calls/platform.generated.ts';
import type { Database } from '../../shared/database/database.ts';
import { readBoundedPage } from '../../shared/database/pages.ts';
import { perform } from '../../shared/database/routines.ts';
import { fold } from '../../shared/fold.ts';
import type { Page } from '../../shared/http/paging.ts';
import { gameId, playerExists } from '../lookups.ts';
import { orProblem } from '../problems.ts';
import type { Game, GameChanges, GameQuery, NewGame } from './schemas.ts';

const GAME_COLUMNS = [
  'reference',
  'name',
  'url',
  'requiresPurchase',
  'clientScores',
  'rated',
  'clientMatches',
  'turnSeconds',
  'abandonAfterHours',
  'createdAt',
] as const;

export function createGame(database: Database, game: NewGame): Promise<Game> {
  return database
    .insertInto('platform.games')
    .values({ ...game, nameKey: fold(game.name) })
    .returning(GAME_COLUMNS)
    .executeTakeFirstOrThrow();
}

function holdsDataOf(playerId: number): RawBuilder<boolean> {
  return sql<boolean>`id = any (array(
    select game_id from platform.player_games where player_id = ${playerId}
    union select game_id from platform.saves where player_id = ${playerId}
    union select game_id from platform.balances where player_id = ${playerId}
    union select game_id from platform.purchases where player_id = ${playerId}
    union select game_id from platform.board_entries join platform.boards b on b.id = board_id where player_id = ${playerId}
    union select b.game_id from platform.player_badges join platform.badges b on b.id = badge_id where player_id = ${playerId}
  ))`;
}

function isCalled(part: string): RawBuilder<boolean> {
  return sql<boolean>`(strpos(name_key, ${part}) > 0 or strpos(lower(reference), ${part}) > 0)`;
}

export function listGames(
  database: Database,
  { search, playerId, limit, cursor = 0 }: GameQuery,
): Promise<Page<Game>> {
  let query = database.selectFrom('platform.games').select([...GAME_COLUMNS, 'id as cursor']);
  if (search) query = query.where(isCalled(fold(search)));
  if (playerId) query = query.where(playerExists(playerId)).where(holdsDataOf(playerId));
  return readBoundedPage(database, query.where('id', '>', cursor).orderBy('id'), limit);
}

export function readGame(database: Database, reference: string): Promise<Game> {
  return database
    .selectFrom('platform.games')
    .select(GAME_COLUMNS)
    .where('id', '=', gameId(reference))
    .executeTakeFirstOrThrow(orProblem('game_not_found', reference));
}

export function updateGame(database: Database, reference: string, changes: GameChanges): Promise<Game> {
  if (Object.keys(changes).length === 0) return readGame(database, reference);
  return database
    .updateTable('platform.games')
    .set({ ...changes, nameKey: changes.name && fold(changes.name) })
    .where('id', '=', gameId(reference))
    .returning(GAME_COLUMNS)
    .executeTakeFirstOrThrow(orProblem('game_not_found', reference));
}

export function deleteGame(database: Database, reference: string): Promise<void> {
  return perform(database, platform.deleteGame({ reference }));
}
