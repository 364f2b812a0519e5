import { authorize } from '../../shared/auth/access.ts';
import { playerPath } from '../players/schemas.ts';
import type { PlatformCode } from '../problems.ts';
import { PLAYER_OR_SERVER, route, SELF_OR_SERVER } from '../route.ts';
import { createParty, joinParty, readPartyOf, removeMember } from './queries.ts';
import { memberPath, newMember, newParty, party } from './schemas.ts';

const CANNOT_ENTER: PlatformCode[] = [
  'player_not_found',
  'player_inactive',
  'player_not_active',
  'already_in_party',
  'too_many_joins',
];

export const partyRoutes = [
  route({
    id: 'createParty',
    method: 'post',
    path: '/v1/parties',
    summary: 'Start a party',
    description: 'A player who already leads a party gets that one, so a repeat is harmless.',
    access: PLAYER_OR_SERVER,
    request: { body: newParty },
    status: 200,
    response: party,
    errors: CANNOT_ENTER,
    handle({ caller, body }, { database }) {
      authorize(caller, SELF_OR_SERVER, String(body.playerId));
      return createParty(database, caller, body.playerId);
    },
  }),
  route({
    id: 'joinParty',
    method: 'post',
    path: '/v1/parties/join',
    summary: 'Join a party by its code',
    description:
      'A repeat is harmless. A new member takes the party out of any queue that it waits in. In a ' +
      'code, case, spaces and dashes do not matter, O counts as 0, and I and L count as 1. A block ' +
      'between the player and any member refuses it.',
    access: PLAYER_OR_SERVER,
    request: { body: newMember },
    status: 200,
    response: party,
    errors: [...CANNOT_ENTER, 'party_not_found', 'party_full', 'blocked', 'too_many_wrong_codes'],
    handle({ caller, body }, { database }) {
      authorize(caller, SELF_OR_SERVER, String(body.playerId));
      return joinParty(database, caller, body.playerId, body.code);
    },
  }),
  route({
    id: 'getParty',
    method: 'get',
    path: '/v1/players/{id}/party',
    summary: "Read a player's party",
    description:
      'A member who is banned, deactivated or erased leaves it. So does one who blocks another ' +
      'member, unless the blocker leads: then the other leaves. No frame is pushed when a party ' +
      'expires.',
    access: ['self', 'server', 'support'],
    self: 'id',
    request: { params: playerPath },
    status: 200,
    response: party,
    errors: ['player_not_found', 'party_not_found'],
    handle: ({ params }, { database }) => readPartyOf(database, params.id),
  }),
  route({
    id: 'removePartyMember',
    method: 'delete',
    path: '/v1/parties/{id}/members/{playerId}',
    summary: 'Leave a party, or as its leader remove a member',
    description: 'The party leaves any queue that it waits in. The member who joined first leads it.',
    access: PLAYER_OR_SERVER,
    request: { params: memberPath },
    status: 204,
    errors: ['party_not_found', 'not_party_leader'],
    handle: ({ caller, params }, { database }) => removeMember(database, caller, params.id, params.playerId),
  }),
];
