import { type Expression, sql } from 'kysely';
import { encodeCursor, type Page } from '../http/paging.ts';
import type { Database } from './database.ts';

/** A select in page order, with a column `cursor` that says what the next page would start after. */
interface PageQuery<Row> {
  limit(count: number): Expression<unknown> & { execute(): Promise<Row[]> };
}

interface Positioned {
  cursor: unknown;
}

/** Reads one row more than `limit`, to learn whether this page is the last. */
export async function readPage<Row extends Positioned>(
  query: PageQuery<Row>,
  limit: number,
): Promise<Page<Omit<Row, 'cursor'>>> {
  const rows = await query.limit(limit + 1).execute();
  return toPage(rows.slice(0, limit), rows.length > limit);
}

/** The Data API refuses a result over 1 MiB, and escaping text for the wire can triple its size. */
const PAGE_BYTES = 300_000;
/** Allowed for a few numbers and times. */
const SMALL_COLUMNS_BYTES = 150;

/**
 * For rows so large that `limit` of them may not fit in one result: the page ends early instead. The first row
 * is always included, whatever its size, because an empty page would look like the end of the list.
 * Where only one column can be large, name it, and the rest of each row need not be weighed.
 */
export async function readBoundedPage<Row extends Positioned>(
  database: Database,
  query: PageQuery<Row>,
  limit: number,
  largeColumn?: keyof Row & string,
): Promise<Page<Omit<Row, 'cursor'>>> {
  const bytes = largeColumn
    ? sql`coalesce(octet_length(to_json(${sql.ref(largeColumn)})::text), 0) + ${sql.lit(SMALL_COLUMNS_BYTES)}`
    : sql`octet_length(to_json(page)::text)`;
  const { rows } = await sql<Row & { hasNext?: boolean; fits?: boolean }>`
    select * from (
      select page.*, lead(true, 1, false) over so_far as has_next,
        row_number() over so_far = 1 or sum(${bytes}) over so_far <= ${sql.lit(PAGE_BYTES)} as fits
      from ${query.limit(limit + 1)} page
      window so_far as (rows unbounded preceding)
    ) measured
    where fits
    limit ${limit}`.execute(database);
  const hasMore = rows.at(-1)?.hasNext ?? false;
  for (const row of rows) {
    row.hasNext = undefined;
    row.fits = undefined;
  }
  return toPage<Row>(rows, hasMore);
}

function toPage<Row extends Positioned>(rows: Row[], hasMore: boolean): Page<Omit<Row, 'cursor'>> {
  const nextCursor = hasMore ? encodeCursor(rows.at(-1)?.cursor) : null;
  // JSON leaves out what is undefined, and this is much cheaper than a copy of each row.
  for (const row of rows) row.cursor = undefined;
  return { items: rows, nextCursor };
}
