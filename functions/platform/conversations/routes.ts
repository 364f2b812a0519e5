import * as z from 'zod';
import type { Access } from '../../shared/auth/access.ts';
import { actorOf, type Caller } from '../../shared/auth/caller.ts';
import { idPath } from '../../shared/http/fields.ts';
import { idempotencyHeaders, idempotencyOf } from '../../shared/http/idempotency.ts';
import { pageOf } from '../../shared/http/paging.ts';
import { commonProblem } from '../../shared/http/problem.ts';
import { route } from '../route.ts';
import {
  createConversation,
  inviteMember,
  listConversations,
  markRead,
  readConversation,
  removeMember,
  renameConversation,
  type Visit,
} from './queries.ts';
import { conversation, conversationName, conversationQuery, memberPath, newConversation } from './schemas.ts';

/** Whether the player is a member is for the statement to say. To anyone else, there is no such conversation. */
export const MEMBER_OR_MODERATOR: Access = ['player', 'support'];

export function visitOf({ params, caller }: { params: { id: number }; caller: Caller }): Visit {
  return { id: params.id, actor: actorOf(caller) };
}

export const conversationRoutes = [
  route({
    id: 'createConversation',
    method: 'post',
    path: '/v1/conversations',
    summary: 'Start a conversation',
    access: ['player'],
    request: { headers: idempotencyHeaders, body: newConversation },
    status: 201,
    response: conversation,
    errors: [
      'player_not_found',
      'player_inactive',
      'player_muted',
      'blocked',
      'conversation_full',
      'conversation_not_found',
      'too_many_conversations',
      'too_many_invitations',
      'too_many_invitations_to_player',
    ],
    handle: (request, { database }) =>
      createConversation(
        database,
        actorOf(request.caller),
        request.body,
        idempotencyOf('conversation', request),
      ),
  }),
  route({
    id: 'listConversations',
    method: 'get',
    path: '/v1/conversations',
    summary: 'List your conversations, newest first',
    access: MEMBER_OR_MODERATOR,
    request: { query: conversationQuery },
    status: 200,
    response: pageOf(conversation),
    errors: ['player_not_found'],
    handle({ caller, query }, { database }) {
      const actor = actorOf(caller);
      if (!actor.privileged && query.memberId && query.memberId !== actor.id)
        throw commonProblem('forbidden', 'an admin key');
      return listConversations(database, actor, query);
    },
  }),
  route({
    id: 'getConversation',
    method: 'get',
    path: '/v1/conversations/{id}',
    summary: 'Read a conversation',
    access: MEMBER_OR_MODERATOR,
    request: { params: idPath },
    status: 200,
    response: conversation,
    errors: ['conversation_not_found'],
    handle: (request, { database }) => readConversation(database, visitOf(request)),
  }),
  route({
    id: 'updateConversation',
    method: 'patch',
    path: '/v1/conversations/{id}',
    summary: 'Rename a conversation',
    description:
      'Any member may. One who blocks the renamer sees the old name until somebody else renames it.',
    access: MEMBER_OR_MODERATOR,
    request: { params: idPath, body: z.strictObject({ name: conversationName.optional() }) },
    status: 200,
    response: conversation,
    errors: ['conversation_not_found', 'player_inactive', 'player_muted'],
    handle: (request, { database }) => renameConversation(database, visitOf(request), request.body.name),
  }),
  route({
    id: 'addMember',
    method: 'put',
    path: '/v1/conversations/{id}/members/{playerId}',
    summary: 'Invite a player',
    description:
      'They become a member at once, and see the whole history. Only a friend or admin adds back one who left.',
    access: MEMBER_OR_MODERATOR,
    request: { params: memberPath },
    status: 200,
    response: conversation,
    errors: [
      'conversation_not_found',
      'player_not_found',
      'player_inactive',
      'blocked',
      'member_left',
      'conversation_full',
      'too_many_invitations',
      'too_many_invitations_to_player',
    ],
    handle: (request, { database }) => inviteMember(database, visitOf(request), request.params.playerId),
  }),
  route({
    id: 'removeMember',
    method: 'delete',
    path: '/v1/conversations/{id}/members/{playerId}',
    summary: 'Leave, or as the creator remove a member',
    access: MEMBER_OR_MODERATOR,
    request: { params: memberPath },
    status: 204,
    errors: ['conversation_not_found', 'not_creator', 'player_inactive'],
    handle: (request, { database }) => removeMember(database, visitOf(request), request.params.playerId),
  }),
  route({
    id: 'markRead',
    method: 'put',
    path: '/v1/conversations/{id}/read',
    summary: 'Move your read mark forward',
    description: 'It never moves back, nor past the last message. Sending a message moves it too.',
    access: ['player'],
    request: {
      params: idPath,
      body: z.strictObject({
        number: z
          .int()
          .min(0)
          .meta({ examples: [7] }),
      }),
    },
    status: 200,
    response: conversation,
    errors: ['conversation_not_found'],
    handle: (request, { database }) => markRead(database, visitOf(request), request.body.number),
  }),
];
