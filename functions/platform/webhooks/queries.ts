import { sql } from 'kysely';
import * as platform from '../../../schema/calls/platform.generated.ts';
import { columnsOf } from '../../shared/database/columns.ts';
import type { Database } from '../../shared/database/database.ts';
import { readBoundedPage, readPage } from '../../shared/database/pages.ts';
import { selectRow } from '../../shared/database/routines.ts';
import { NEWEST, type Page, type PageRequest } from '../../shared/http/paging.ts';
import { type Delivery, type DeliveryQuery, delivery, type Webhook, webhook } from './schemas.ts';

export function listWebhooks(database: Database, { limit, cursor = 0 }: PageRequest): Promise<Page<Webhook>> {
  const query = database
    .selectFrom(sql<Webhook>`platform.webhook_view`.as('webhook'))
    .select([...webhook.keyof().options, 'id as cursor'])
    .where('id', '>', cursor)
    .orderBy('id');
  return readPage(query, limit);
}

export function readWebhook(database: Database, id: number): Promise<Webhook> {
  return selectRow(
    database,
    sql<Webhook>`
      select ${columnsOf(webhook)} from platform.webhook_view where ${platform.requireWebhook({ id })} and id = ${id}`,
  );
}

export function listDeliveries(
  database: Database,
  id: number,
  { limit, cursor = NEWEST, state }: DeliveryQuery,
): Promise<Page<Delivery>> {
  const all = database
    .selectFrom(sql<Delivery & { webhookId: number }>`platform.delivery_view`.as('delivery'))
    .select([...delivery.keyof().options, 'id as cursor'])
    .where(platform.requireWebhook({ id }))
    .where('webhookId', '=', id)
    .where('id', '<', cursor)
    .orderBy('id', 'desc');
  let query = state ? all.where('state', '=', state) : all;
  if (state && state !== 'delivered') query = query.where(sql<boolean>`is_undelivered`);
  return readBoundedPage(database, query, limit);
}
