import { idParameter, playerIdParameter } from '../../shared/http/fields.ts';
import { idPageQuery, pageOf } from '../../shared/http/paging.ts';
import { gamePath } from '../games/schemas.ts';
import { playerPath } from '../players/schemas.ts';
import { PLAYER_OR_SERVER, route, SELF_OR_SERVER } from '../route.ts';
import { giveBadge, listAwards, listProgress, revokeAward } from './queries.ts';
import { award, badgeProgress } from './schemas.ts';

const awardPath = playerPath.extend({ badgeId: idParameter });

export const awardRoutes = [
  route({
    id: 'listPlayerBadges',
    method: 'get',
    path: '/v1/players/{id}/badges',
    summary: 'List the badges that a player holds',
    access: PLAYER_OR_SERVER,
    request: { params: playerPath, query: idPageQuery },
    status: 200,
    response: pageOf(award),
    errors: ['player_not_found'],
    handle: ({ params, query }, { database }) => listAwards(database, params.id, query),
  }),
  route({
    id: 'listBadgeProgress',
    method: 'get',
    path: '/v1/games/{reference}/players/{id}/badges',
    summary: "List all of a game's badges, with a player's progress",
    access: SELF_OR_SERVER,
    self: 'id',
    request: { params: gamePath.extend({ id: playerIdParameter }), query: idPageQuery },
    status: 200,
    response: pageOf(badgeProgress),
    errors: ['game_not_found', 'player_not_found'],
    handle: ({ params, query }, { database }) => listProgress(database, params.reference, params.id, query),
  }),
  route({
    id: 'awardPlayerBadge',
    method: 'put',
    path: '/v1/players/{id}/badges/{badgeId}',
    summary: 'Award a badge, whatever its threshold',
    description: 'Its grants are paid, unless it has paid this player before.',
    access: ['server', 'support'],
    request: { params: awardPath },
    status: 200,
    response: award,
    errors: ['player_not_found', 'badge_not_found'],
    handle: ({ params }, { database }) => giveBadge(database, params.id, params.badgeId),
  }),
  route({
    id: 'revokePlayerBadge',
    method: 'delete',
    path: '/v1/players/{id}/badges/{badgeId}',
    summary: 'Take a badge from a player',
    description:
      'What it paid stays. It returns if a later match takes their points from below its threshold ' +
      "to it again, or if it is awarded by hand. A counter's badge returns only by hand.",
    access: ['support'],
    request: { params: awardPath },
    status: 204,
    errors: ['player_not_found', 'award_not_found'],
    handle: ({ params }, { database }) => revokeAward(database, params.id, params.badgeId),
  }),
];
