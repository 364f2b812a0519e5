import { sql } from 'kysely';
import { asKey, type Caller } from '../../shared/auth/caller.ts';
import { generateSecret, KEY_PREFIX, sha256 } from '../../shared/auth/secrets.ts';
import type { Database } from '../../shared/database/database.ts';
import { readPage } from '../../shared/database/pages.ts';
import { textArray } from '../../shared/database/parameters.ts';
import type { Page, PageRequest } from '../../shared/http/paging.ts';
import { orProblem } from '../problems.ts';
import type { CurrentKey, Key, NewKey, RevealedKey } from './schemas.ts';

const KEY_COLUMNS = ['id', 'name', 'scopes', 'createdAt'] as const;

export async function createKey(database: Database, { name, scopes }: NewKey): Promise<RevealedKey> {
  const key = generateSecret(KEY_PREFIX);
  const stored = await database
    .insertInto('platform.apiKeys')
    .values({ name, scopes: textArray(scopes), hash: sha256(key) })
    .returning(KEY_COLUMNS)
    .executeTakeFirstOrThrow();
  return { ...stored, key };
}

export function listKeys(database: Database, { limit, cursor = 0 }: PageRequest): Promise<Page<Key>> {
  const query = database
    .selectFrom('platform.apiKeys')
    .select([...KEY_COLUMNS, 'id as cursor'])
    .where('revokedAt', 'is', null)
    .where('id', '>', cursor)
    .orderBy('id');
  return readPage(query, limit);
}

export async function readCurrentKey(database: Database, caller: Caller): Promise<CurrentKey> {
  const { keyId, scopes } = asKey(caller);
  const stored = await database
    .selectFrom('platform.apiKeys')
    .select(['id', 'name', 'scopes'])
    .where('id', '=', keyId)
    .executeTakeFirst();
  return stored ?? { id: null, name: 'GAMEON_ADMIN_KEY', scopes: [...scopes] };
}

export async function hasAdminKey(database: Database): Promise<boolean> {
  const found = await database
    .selectFrom('platform.apiKeys')
    .select('id')
    .where('revokedAt', 'is', null)
    .where(sql<boolean>`'admin' = any (scopes)`)
    .executeTakeFirst();
  return found !== undefined;
}

export async function revokeKey(database: Database, id: number): Promise<void> {
  await database
    .updateTable('platform.apiKeys')
    .set({ revokedAt: sql`now()` })
    .where('id', '=', id)
    .where('revokedAt', 'is', null)
    .returning('id')
    .executeTakeFirstOrThrow(orProblem('key_not_found', id));
}
