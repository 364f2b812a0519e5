import { type RawBuilder, sql } from 'kysely';
import * as platform from '../../../schema/calls/platform.generated.ts';
import { fieldsFrom, narrowTo } from '../../shared/database/columns.ts';
import type { Database } from '../../shared/database/database.ts';
import { once } from '../../shared/database/once.ts';
import { readBoundedPage } from '../../shared/database/pages.ts';
import { perform, selectRow } from '../../shared/database/routines.ts';
import type { Idempotency } from '../../shared/http/idempotency.ts';
import { NEWEST, type Page } from '../../shared/http/paging.ts';
import type { Visit } from '../conversations/queries.ts';
import { type Message, type MessageQuery, message } from './schemas.ts';

export function sendMessage(
  database: Database,
  { id, actor }: Visit,
  text: string,
  idempotency: Idempotency,
): Promise<Message> {
  const rowOf = (number: number | RawBuilder<number>): RawBuilder<Message> =>
    fieldsFrom(message, platform.readMessage({ actor, conversationId: id, number }));
  const sent = rowOf(platform.sendMessage({ actor, conversationId: id, text }));
  return once(database, idempotency, sent, { readReleased: (number) => selectRow(database, rowOf(number)) });
}

export function listMessages(
  database: Database,
  { id, actor }: Visit,
  { after, cursor, limit }: MessageQuery,
): Promise<Page<Message>> {
  const [direction, from] = cursor ?? (after === undefined ? ['before', NEWEST] : ['after', after]);
  const query = database
    .selectFrom(narrowTo<Message & { conversationId: number }>()(platform.visibleMessages({ actor })).as('m'))
    .select(['number', 'senderId', 'text', 'sentAt', 'deletedAt'])
    .select(sql`json_build_array(${sql.lit(direction)}, number)`.as('cursor'))
    .where(platform.requireMember({ actor, id }))
    .where('conversationId', '=', id)
    .where('number', direction === 'after' ? '>' : '<', from)
    .orderBy('number', direction === 'after' ? 'asc' : 'desc');
  return readBoundedPage(database, query, limit, 'text');
}

export function deleteMessage(database: Database, { id, actor }: Visit, number: number): Promise<void> {
  return perform(database, platform.deleteMessage({ actor, conversationId: id, number }));
}
