import { actorOf } from '../../shared/auth/caller.ts';
import { idPath } from '../../shared/http/fields.ts';
import { idempotencyHeaders, idempotencyOf } from '../../shared/http/idempotency.ts';
import { pageOf } from '../../shared/http/paging.ts';
import { route } from '../route.ts';
import { createReport, listReports, readReport, setReportState } from './queries.ts';
import { newReport, report, reportChange, reportQuery, reportReceipt } from './schemas.ts';

export const reportRoutes = [
  route({
    id: 'createReport',
    method: 'post',
    path: '/v1/reports',
    summary: 'Report a player to support',
    description:
      'Only a member of a conversation can report one of its messages. The reported player is not ' +
      "told. The message must be the reported player's. Muted and inactive players can report too.",
    access: ['player'],
    request: { headers: idempotencyHeaders, body: newReport },
    status: 201,
    response: reportReceipt,
    errors: [
      'self_report',
      'player_not_found',
      'conversation_not_found',
      'message_not_found',
      'not_their_message',
      'game_not_found',
      'match_not_found',
      'too_many_reports',
    ],
    handle: (request, { database }) =>
      createReport(database, actorOf(request.caller), request.body, idempotencyOf('report', request)),
  }),
  route({
    id: 'listReports',
    method: 'get',
    path: '/v1/reports',
    summary: 'List reports, newest first',
    access: ['support'],
    request: { query: reportQuery },
    status: 200,
    response: pageOf(report),
    errors: ['player_not_found'],
    handle: ({ query }, { database }) => listReports(database, query),
  }),
  route({
    id: 'getReport',
    method: 'get',
    path: '/v1/reports/{id}',
    summary: 'Read a report',
    access: ['support'],
    request: { params: idPath },
    status: 200,
    response: report,
    errors: ['report_not_found'],
    handle: ({ params }, { database }) => readReport(database, params.id),
  }),
  route({
    id: 'setReportState',
    method: 'put',
    path: '/v1/reports/{id}/state',
    summary: 'Close or reopen a report',
    access: ['support'],
    request: { params: idPath, body: reportChange },
    status: 200,
    response: report,
    errors: ['report_not_found'],
    handle: ({ params, body }, { database }) => setReportState(database, params.id, body),
  }),
];
