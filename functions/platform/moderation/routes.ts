import { idPageQuery, pageOf } from '../../shared/http/paging.ts';
import { playerPath } from '../players/schemas.ts';
import { route } from '../route.ts';
import { listSanctions, mutePlayer, unmutePlayer } from './queries.ts';
import { newMute, sanction } from './schemas.ts';

export const sanctionRoutes = [
  route({
    id: 'mutePlayer',
    method: 'put',
    path: '/v1/players/{id}/mute',
    summary: 'Mute a player',
    description:
      'A muted player plays, but cannot write what others would read. This replaces a running mute. ' +
      'It stops messages, starting or renaming a conversation, and choosing a new name. A key can ' +
      'still rename them.',
    access: ['support'],
    request: { params: playerPath, body: newMute },
    status: 200,
    response: sanction,
    errors: ['player_not_found'],
    handle: ({ params, body }, { database }) => mutePlayer(database, params.id, body),
  }),
  route({
    id: 'unmutePlayer',
    method: 'delete',
    path: '/v1/players/{id}/mute',
    summary: 'Lift a mute',
    access: ['support'],
    request: { params: playerPath },
    status: 204,
    errors: ['player_not_found'],
    handle: ({ params }, { database }) => unmutePlayer(database, params.id),
  }),
  route({
    id: 'listSanctions',
    method: 'get',
    path: '/v1/players/{id}/sanctions',
    summary: "List a player's bans and mutes, newest first",
    description:
      'One that was replaced has `liftedAt`. Erasing the player keeps the dates and removes the ' +
      'reasons.',
    access: ['self', 'support'],
    self: 'id',
    request: { params: playerPath, query: idPageQuery },
    status: 200,
    response: pageOf(sanction),
    errors: ['player_not_found'],
    handle: ({ params, query }, { database }) => listSanctions(database, params.id, query),
  }),
];
