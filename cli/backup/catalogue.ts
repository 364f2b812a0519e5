import { type RawBuilder, sql } from 'kysely';
import type { Database } from '../../functions/shared/database/database.ts';
import { textArray } from '../../functions/shared/database/parameters.ts';

// Every name and type here was quoted by PostgreSQL, and so can go into SQL as it is.

export interface Column {
  readonly name: string;
  readonly type: string;
}

interface ForeignKey {
  readonly name: string;
  readonly parent: string;
  readonly definition: string;
}

export interface Table {
  readonly name: string;
  /** Without the generated ones. */
  readonly columns: readonly Column[];
  /** Empty for a table with no primary key. */
  readonly key: readonly Column[];
  readonly foreignKeys: readonly ForeignKey[];
  /** Those that are enabled. */
  readonly triggers: readonly string[];
}

export function schemaOids(schemas: readonly string[]): RawBuilder<unknown> {
  return sql`(select oid from pg_namespace where nspname = any (${textArray(schemas)}))`;
}

/** Each table comes after those that it refers to, as far as cycles allow. */
export async function readTables(database: Database, schemas: readonly string[]): Promise<Table[]> {
  const column = sql`jsonb_build_object('name', quote_ident(attname), 'type', format_type(atttypid, atttypmod))`;
  const { rows } = await sql<Table>`
    select format('%s.%I', c.relnamespace::regnamespace, c.relname) as name,
      to_jsonb(array(
        select ${column} from pg_attribute
        where attrelid = c.oid and attnum > 0 and not attisdropped and attgenerated = '' order by attnum
      )) as columns,
      to_jsonb(array(
        select ${column} from pg_constraint join pg_attribute on attrelid = conrelid and attnum = any (conkey)
        where conrelid = c.oid and contype = 'p' order by array_position(conkey, attnum)
      )) as key,
      to_jsonb(array(
        select jsonb_build_object(
          'name', quote_ident(conname),
          'parent', format('%s.%I', parent.relnamespace::regnamespace, parent.relname),
          'definition', pg_get_constraintdef(k.oid))
        from pg_constraint k join pg_class parent on parent.oid = confrelid
        where conrelid = c.oid and contype = 'f' and conparentid = 0 order by conname
      )) as foreign_keys,
      array(
        select quote_ident(tgname) from pg_trigger where tgrelid = c.oid and not tgisinternal and tgenabled = 'O'
      ) as triggers
    from pg_class c
    where c.relkind in ('r', 'p') and not c.relispartition and c.relnamespace in ${schemaOids(schemas)}
    order by c.relnamespace::regnamespace::text collate "C", c.relname
  `.execute(database);
  return parentsFirst(rows);
}

function parentsFirst(tables: readonly Table[]): Table[] {
  const unvisited = new Map(tables.map((table) => [table.name, table]));
  const visit = (name: string): Table[] => {
    const table = unvisited.get(name);
    if (!table) return [];
    unvisited.delete(name);
    return [...table.foreignKeys.flatMap(({ parent }) => visit(parent)), table];
  };
  return tables.flatMap(({ name }) => visit(name));
}

export async function lockTables(transaction: Database, tables: readonly Table[]): Promise<void> {
  await sql`lock table ${nameList(tables)} in access exclusive mode`.execute(transaction);
}

export function nameList(things: readonly { readonly name: string }[]): RawBuilder<unknown> {
  return sql.raw(things.map(({ name }) => name).join(', '));
}
