import { sql } from 'kysely';
import type { Actor } from '../../../schema/calls/call.ts';
import * as platform from '../../../schema/calls/platform.generated.ts';
import { fieldsFrom } from '../../shared/database/columns.ts';
import type { Database } from '../../shared/database/database.ts';
import { once } from '../../shared/database/once.ts';
import { readBoundedPage } from '../../shared/database/pages.ts';
import { selectRow } from '../../shared/database/routines.ts';
import type { Idempotency } from '../../shared/http/idempotency.ts';
import { NEWEST, type Page } from '../../shared/http/paging.ts';
import { playerExists, usernameOf } from '../lookups.ts';
import { orProblem } from '../problems.ts';
import {
  type NewReport,
  type Report,
  type ReportChange,
  type ReportQuery,
  type ReportReceipt,
  report,
  reportReceipt,
} from './schemas.ts';

const game = sql<string | null>`(select g.reference from platform.games g where g.id = game_id)`;
const match = sql<number | null>`match_number`;
const username = usernameOf('playerId');
const reporterUsername = usernameOf('reporterId');

const REPORT_COLUMNS = [
  'id',
  'reporterId',
  'playerId',
  'reason',
  'conversationId',
  'messageNumber',
  game.as('game'),
  match.as('match'),
  sql<Report['state']>`state`.as('state'),
  'createdAt',
  username.as('username'),
  reporterUsername.as('reporterUsername'),
  'evidence',
  'note',
  'closedAt',
] as const;

export function createReport(
  database: Database,
  actor: Actor<number>,
  body: NewReport,
  idempotency: Idempotency,
): Promise<ReportReceipt> {
  const created = platform.createReport({
    actor,
    playerId: body.playerId,
    reason: body.reason,
    conversationId: body.conversationId ?? null,
    messageNumber: body.messageNumber ?? null,
    reference: body.game ?? null,
    matchNumber: body.match ?? null,
  });
  return once(database, idempotency, fieldsFrom(reportReceipt, created, { game, match }));
}

export function listReports(
  database: Database,
  { state, playerId, reporterId, limit, cursor = NEWEST }: ReportQuery,
): Promise<Page<Report>> {
  let query = database
    .selectFrom('platform.reports')
    .select([...REPORT_COLUMNS, 'id as cursor'])
    .where('id', '<', cursor)
    .orderBy('id', 'desc');
  if (state) query = query.where('state', '=', state);
  if (playerId) query = query.where(playerExists(playerId)).where('playerId', '=', playerId);
  if (reporterId) query = query.where(playerExists(reporterId)).where('reporterId', '=', reporterId);
  return readBoundedPage(database, query, limit);
}

export function readReport(database: Database, id: number): Promise<Report> {
  return database
    .selectFrom('platform.reports')
    .select(REPORT_COLUMNS)
    .where('id', '=', id)
    .executeTakeFirstOrThrow(orProblem('report_not_found', id));
}

export function setReportState(
  database: Database,
  id: number,
  { state, note }: ReportChange,
): Promise<Report> {
  const changed = platform.setReportState({ id, state, note: note ?? null });
  return selectRow(database, fieldsFrom(report, changed, { game, match, username, reporterUsername }));
}
