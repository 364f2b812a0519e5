import * as z from 'zod';
import * as platform from '../../../schema/calls/platform.generated.ts';
import { asPlayer } from '../../shared/auth/caller.ts';
import { generateSecret, sha256 } from '../../shared/auth/secrets.ts';
import { perform } from '../../shared/database/routines.ts';
import { PASS_PARAMETER } from '../../shared/push/connections.ts';
import { problem } from '../problems.ts';
import { route } from '../route.ts';

const PASS_PREFIX = 'got_';

const socketPass = z
  .object({
    url: z.string().meta({
      description: 'A WebSocket address, good once and for a minute. Keep it as secret as a token.',
      examples: ['wss://example.com/live?ticket=got_7Hq2'],
    }),
  })
  .meta({ id: 'LiveTicket' });

export const pushRoutes = [
  route({
    id: 'createLiveTicket',
    method: 'post',
    path: '/v1/live/tickets',
    summary: 'Get an address at which to open a WebSocket',
    description:
      "The socket receives the player's messages, friend requests, matches and badges as `{type, " +
      "data}`. The socket belongs to the token's session, and outlives the token. One write's frames " +
      'arrive in order. Recording a match that has already finished pushes only its badges.',
    access: ['player'],
    request: {},
    status: 201,
    response: socketPass,
    errors: ['push_disabled', 'too_many_live_tickets'],
    async handle({ caller, url: requestUrl }, { database, socketUrl }) {
      if (!socketUrl) throw problem('push_disabled');
      const pass = generateSecret(PASS_PREFIX);
      const { sessionId, playerId } = asPlayer(caller);
      await perform(database, platform.issueLiveTicket({ hash: sha256(pass), sessionId, playerId }));
      const url = new URL(socketUrl(requestUrl));
      url.searchParams.set(PASS_PARAMETER, pass);
      return { url: url.href };
    },
  }),
];
