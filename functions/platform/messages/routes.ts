import { idParameter, idPath } from '../../shared/http/fields.ts';
import { idempotencyHeaders, idempotencyOf } from '../../shared/http/idempotency.ts';
import { pageOf } from '../../shared/http/paging.ts';
import { MEMBER_OR_MODERATOR, visitOf } from '../conversations/routes.ts';
import { route } from '../route.ts';
import { deleteMessage, listMessages, sendMessage } from './queries.ts';
import { message, messageQuery, newMessage } from './schemas.ts';

export const messageRoutes = [
  route({
    id: 'sendMessage',
    method: 'post',
    path: '/v1/conversations/{id}/messages',
    summary: 'Send a message',
    access: ['player'],
    request: { params: idPath, headers: idempotencyHeaders, body: newMessage },
    status: 201,
    response: message,
    errors: [
      'conversation_not_found',
      'player_inactive',
      'player_muted',
      'too_many_messages',
      'too_many_messages_today',
    ],
    handle: (request, { database }) =>
      sendMessage(database, visitOf(request), request.body.text, idempotencyOf('message', request)),
  }),
  route({
    id: 'listMessages',
    method: 'get',
    path: '/v1/conversations/{id}/messages',
    summary: 'List messages, newest first, or poll with `after`',
    description: 'A support or admin key also sees deleted text, for 30 days.',
    access: MEMBER_OR_MODERATOR,
    request: { params: idPath, query: messageQuery },
    status: 200,
    response: pageOf(message),
    errors: ['conversation_not_found'],
    handle: (request, { database }) => listMessages(database, visitOf(request), request.query),
  }),
  route({
    id: 'deleteMessage',
    method: 'delete',
    path: '/v1/conversations/{id}/messages/{number}',
    summary: "Delete a message's text",
    description: 'For its sender, or a support key. The message keeps its number.',
    access: MEMBER_OR_MODERATOR,
    request: { params: idPath.extend({ number: idParameter }) },
    status: 204,
    errors: ['conversation_not_found', 'message_not_found', 'not_sender'],
    handle: (request, { database }) => deleteMessage(database, visitOf(request), request.params.number),
  }),
];
