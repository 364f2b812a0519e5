import { sql } from 'kysely';
import * as platform from '../../../schema/calls/platform.generated.ts';
import type { Database } from '../../shared/database/database.ts';
import { readPage } from '../../shared/database/pages.ts';
import { NEWEST, type Page, type PageRequest } from '../../shared/http/paging.ts';
import { gameExists, gameId, playerExists } from '../lookups.ts';
import type { PlayerEntry } from './entry-schemas.ts';

export function listPlayerEntries(
  database: Database,
  { reference, id }: { reference: string; id: number },
  { limit, cursor = NEWEST }: PageRequest,
): Promise<Page<PlayerEntry>> {
  const times = platform.periodTimes({
    timeZone: sql.ref('b.timeZone'),
    period: sql.ref('e.period'),
    periodKey: sql.ref('e.periodKey'),
  });
  const query = database
    .selectFrom('platform.boardEntries as e')
    .innerJoin('platform.boards as b', 'b.id', 'e.boardId')
    .select(['b.key as board', 'b.name as boardName', 'achievedAt', 'arrival as cursor'])
    .select([
      sql<PlayerEntry['period']>`period`.as('period'),
      sql<Date | null>`(select starts_at from ${times})`.as('startsAt'),
      sql<number>`to_json(value)`.as('value'),
    ])
    .where(gameExists(reference))
    .where(playerExists(id))
    .where('playerId', '=', id)
    .where('gameId', '=', gameId(reference))
    .where('arrival', '<', cursor)
    .orderBy('arrival', 'desc');
  return readPage(query, limit);
}
