import { sql } from 'kysely';
import type { Database } from '../../shared/database/database.ts';
import { readBoundedPage } from '../../shared/database/pages.ts';
import { NEWEST, type Page } from '../../shared/http/paging.ts';
import { usernameOf } from '../lookups.ts';
import type { AuditEntry, AuditQuery } from './schemas.ts';

export function listAuditEntries(
  database: Database,
  { playerId, keyId, limit, cursor = NEWEST }: AuditQuery,
): Promise<Page<AuditEntry>> {
  let query = database
    .selectFrom('platform.auditEntries as a')
    .leftJoin('platform.apiKeys as k', 'k.id', 'a.keyId')
    .select(['a.id', 'at', 'keyId', sql<string>`coalesce(k.name, 'GAMEON_ADMIN_KEY')`.as('keyName')])
    .select(['action', 'playerId', sql<AuditEntry['details']>`details`.as('details'), 'a.id as cursor'])
    .select(usernameOf('a.playerId').as('username'))
    .where('a.id', '<', cursor)
    .orderBy('a.id', 'desc');
  if (playerId !== undefined) query = query.where('playerId', '=', playerId);
  if (keyId !== undefined) query = query.where('keyId', '=', keyId);
  return readBoundedPage(database, query, limit);
}
