import { type Dialect, Kysely } from 'kysely';
import type { DB } from '../../../schema/tables.generated.ts';

export type Database = Kysely<DB>;

export function createDatabase(dialect: Dialect): Database {
  return new Kysely<DB>({ dialect });
}
