import type { PlatformCode } from '../problems.ts';
import { route, SELF_OR_SERVER } from '../route.ts';
import { leaveQueue, seekMatch } from './queries.ts';
import { newTicket, ticket, ticketPath } from './schemas.ts';

const PATH = '/v1/games/{reference}/queue/{playerId}';

const NOT_FOUND: PlatformCode[] = ['game_not_found', 'player_not_found'];
const INELIGIBLE: PlatformCode[] = ['player_inactive', 'player_not_active', 'purchase_required'];
const PARTY_CANNOT_QUEUE: PlatformCode[] = [
  'not_in_party',
  'not_party_leader',
  'party_too_large',
  'party_needs_opponents',
  'party_changed',
  'member_already_matched',
  'player_in_other_region',
];

export const queueRoutes = [
  route({
    id: 'joinQueue',
    method: 'put',
    path: PATH,
    summary: 'Queue for a match',
    description:
      'A repeat keeps its place, and another `size`, `teams`, `mode` or `party` starts afresh. A ' +
      'matched player queues again only once that match has started. With `clientMatches`, a repeat ' +
      'within a minute of matching gives that match, unless the player has acted in it or sent ' +
      '`DELETE`. `teams` must divide `size` and `minSize`. A ticket without `minSize` gets only a ' +
      'full match. A party must fit in one team; without `teams`, its members are each rated alone.',
    access: SELF_OR_SERVER,
    self: 'playerId',
    request: { params: ticketPath, body: newTicket },
    status: 200,
    response: ticket,
    errors: [...NOT_FOUND, ...INELIGIBLE, ...PARTY_CANNOT_QUEUE, 'too_many_joins'],
    handle: ({ caller, params, body }, { database }) => seekMatch(database, caller, params, body),
  }),
  route({
    id: 'pollQueue',
    method: 'get',
    path: PATH,
    summary: 'Poll for a match',
    description:
      'Looks for a group again. A ticket that waits a minute without a poll expires. A matched ' +
      'ticket can be read for a day, unless its match is voided or left. Ratings are compared only ' +
      'in a rated game, where a newcomer counts as 1000.',
    access: SELF_OR_SERVER,
    self: 'playerId',
    request: { params: ticketPath },
    status: 200,
    response: ticket,
    errors: [...NOT_FOUND, ...INELIGIBLE, 'not_queued'],
    writes: true,
    handle: ({ caller, params }, { database }) => seekMatch(database, caller, params),
  }),
  route({
    id: 'leaveQueue',
    method: 'delete',
    path: PATH,
    summary: 'Leave the queue',
    description:
      'A party that waits leaves with any of its members. A matched player is refused, until the match starts or has failed to for two minutes. In that case they leave the match too.',
    access: SELF_OR_SERVER,
    self: 'playerId',
    request: { params: ticketPath },
    status: 204,
    errors: [...NOT_FOUND, 'already_matched'],
    handle: ({ params }, { database }) => leaveQueue(database, params),
  }),
];
