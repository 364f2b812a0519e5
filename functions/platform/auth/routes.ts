import * as z from 'zod';
import { asPlayer } from '../../shared/auth/caller.ts';
import { idPageQuery, pageOf } from '../../shared/http/paging.ts';
import { insertedPlayer } from '../players/queries.ts';
import { newPlayer, playerPath } from '../players/schemas.ts';
import { problem } from '../problems.ts';
import { route } from '../route.ts';
import { CONFIRMATION_ERRORS, confirmedPlayerId, signedInPlayerId } from './password-checks.ts';
import { hashPassword } from './password-hashes.ts';
import { withinRegistrationQuota } from './registrations.ts';
import { confirmation, newPassword, openSessionSummary, refreshToken, session, signIn } from './schemas.ts';
import {
  endAllSessions,
  endSession,
  listSessions,
  openSession,
  refreshSession,
  setPasswordHash,
} from './sessions.ts';

export const authRoutes = [
  route({
    id: 'register',
    method: 'post',
    path: '/v1/auth/register',
    summary: 'Register and sign in',
    access: ['public'],
    request: { body: newPlayer.extend({ password: newPassword }) },
    status: 201,
    response: session,
    errors: [
      'registration_closed',
      'player_banned',
      'region_not_found',
      'email_taken',
      'username_taken',
      'too_many_registrations',
      'server_busy',
    ],
    async handle({ body, address }, dependencies) {
      if (!dependencies.settings.openRegistration) throw problem('registration_closed');
      const inserted = insertedPlayer(body, await hashPassword(body.password, address));
      return openSession(
        dependencies,
        withinRegistrationQuota(inserted, address, dependencies.settings.registrationsPerHour),
      );
    },
  }),
  route({
    id: 'login',
    method: 'post',
    path: '/v1/auth/login',
    summary: 'Sign in with a password',
    description:
      '`login` is a username or an email. Wrong passwords are limited for each login and address, ' +
      'and setting a new password starts the count again.',
    access: ['public'],
    request: { body: signIn },
    status: 200,
    response: session,
    errors: ['wrong_credentials', 'player_banned', 'password_changed', 'too_many_attempts', 'server_busy'],
    handle: async ({ body, address }, dependencies) =>
      openSession(dependencies, await signedInPlayerId(dependencies.database, body, address)),
  }),
  route({
    id: 'refresh',
    method: 'post',
    path: '/v1/auth/refresh',
    summary: 'Exchange a refresh token for new tokens',
    description:
      'A repeat within 30 seconds succeeds. A later one ends the session, since the token was copied.',
    access: ['public'],
    request: { body: z.strictObject({ refreshToken }) },
    status: 200,
    response: session,
    errors: ['invalid_refresh_token', 'player_banned'],
    handle: ({ body }, dependencies) => refreshSession(dependencies, body.refreshToken),
  }),
  route({
    id: 'logout',
    method: 'post',
    path: '/v1/auth/logout',
    summary: 'End this session, or all of them',
    access: ['player'],
    request: { body: z.strictObject({ everywhere: z.boolean().default(false) }) },
    status: 204,
    changesCredentials: true,
    handle: ({ body, caller }, { database }) =>
      (body.everywhere ? endAllSessions : endSession)(database, asPlayer(caller)),
  }),
  route({
    id: 'createSession',
    method: 'post',
    path: '/v1/players/{id}/sessions',
    summary: 'Sign in as any player',
    description:
      'For studios with a sign-in of their own. A player has at most 1,000 sessions: beyond that, ' +
      'the one that was refreshed longest ago ends.',
    access: ['sessions'],
    request: { params: playerPath },
    status: 201,
    response: session,
    errors: ['player_not_found', 'player_banned'],
    handle: ({ params }, dependencies) => openSession(dependencies, params.id),
  }),
  route({
    id: 'listSessions',
    method: 'get',
    path: '/v1/players/{id}/sessions',
    summary: "List a player's open sessions, newest first",
    access: ['self', 'support'],
    self: 'id',
    request: { params: playerPath, query: idPageQuery },
    status: 200,
    response: pageOf(openSessionSummary),
    errors: ['player_not_found'],
    handle: ({ params, query }, { database }) => listSessions(database, params.id, query),
  }),
  route({
    id: 'setPassword',
    method: 'put',
    path: '/v1/players/{id}/password',
    summary: 'Set a password, and end the other sessions',
    description:
      'A player who has a password or a second identity gives `currentPassword` or `currentProof`.',
    access: ['self', 'support'],
    self: 'id',
    request: { params: playerPath, body: z.strictObject({ password: newPassword, ...confirmation }) },
    status: 204,
    errors: [...CONFIRMATION_ERRORS, 'player_not_found'],
    changesCredentials: true,
    async handle(request, { database }) {
      const { body, caller, address } = request;
      // First, or the extra time would tell a right guess from a wrong one when both end in 429.
      const hash = await hashPassword(body.password, address);
      const playerId = await confirmedPlayerId(database, request);
      const keptSessionId = caller.kind === 'player' ? caller.sessionId : null;
      await setPasswordHash(database, playerId, hash, keptSessionId);
    },
  }),
];
