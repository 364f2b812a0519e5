import { sql } from 'kysely';
import { afterAll, expect, test } from 'vitest';
import { readBoundedPage } from '../../../../functions/shared/database/pages.ts';
import { createTestDatabase } from '../../../support/database.ts';

const { database, close } = await createTestDatabase();
afterAll(close);

test.each([undefined, 'text'])(
  'a row that is larger than a page gets a page of its own (large column: %s)',
  async (column) => {
    // A control character takes six bytes as JSON, so these rows pass the page's bound but not the Data API's.
    const rows = sql`(select n, repeat(chr(1), case when n in (1, 4) then 55000 else 1 end) as text
                    from generate_series(1, 4) n)`.as('rows');
    const pages = [];
    for (let after = 0; after !== null; ) {
      const query = database.selectFrom(rows).select(['n', 'text', 'n as cursor']).where('n', '>', after);
      const { items, nextCursor } = await readBoundedPage(database, query.orderBy('n'), 10, column);
      pages.push(items.map(({ n }) => n));
      after = nextCursor && Number(Buffer.from(nextCursor, 'base64url').toString());
    }
    expect(pages).toEqual([[1], [2, 3], [4]]);
  },
);
