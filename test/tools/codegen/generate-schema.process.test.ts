import { execFile } from 'node:child_process';
import { appendFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { QUICK_NODE } from '../../support/quick-node.ts';
import { temporaryFolder } from '../../support/temporary-folder.ts';

test('the generated files describe the tables, and the check names only one that is stale', async () => {
  const folder = temporaryFolder({
    'migrations/0001-shop.sql': `
      create schema shop;
      create type shop.size as enum ('small', 'large');
      create table shop.sale_items (
        id bigint generated always as identity primary key,
        size shop.size not null,
        price numeric constraint price_positive check (price > 0),
        sold_at timestamptz not null
      );
      create index by_time on shop.sale_items (sold_at);`,
    'routines/cheap.view.sql': 'create or replace view shop.cheap as select id from shop.sale_items',
  });
  const script = [...QUICK_NODE, '--import', 'tsx', 'tools/codegen/generate-schema.ts', '--folder', folder];
  await promisify(execFile)(process.execPath, script);

  const types = readFileSync(join(folder, 'tables.generated.ts'), 'utf8');
  for (const line of ['id: Generated<number>', 'price: string | null', 'soldAt: Date', '"large" | "small"']) {
    expect(types).toContain(line);
  }
  expect(types).toContain('export interface DB {\n  "shop.saleItems": ShopSaleItems;\n}');
  const dump = readFileSync(join(folder, 'dump.generated.sql'), 'utf8');
  for (const line of ['create table shop.sale_items', 'constraint price_positive CHECK', 'INDEX by_time']) {
    expect(dump).toContain(line);
  }

  appendFileSync(join(folder, 'dump.generated.sql'), '-- edited');
  await expect(promisify(execFile)(process.execPath, [...script, '--check'])).rejects.toMatchObject({
    code: 1,
    stderr: 'dump.generated.sql is stale. Run `npm run schema`.\n',
  });
});
