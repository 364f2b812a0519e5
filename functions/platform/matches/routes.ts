import * as z from 'zod';
import { idempotencyHeaders, idempotencyOf } from '../../shared/http/idempotency.ts';
import { idPageQuery, pageOf } from '../../shared/http/paging.ts';
import { gamePath } from '../games/schemas.ts';
import { playerPath } from '../players/schemas.ts';
import type { PlatformCode } from '../problems.ts';
import { PLAYER_OR_SERVER, route, SELF_OR_SERVER } from '../route.ts';
import { getMatch, listDisputes, listGameMatches, listPlayerMatches } from './reads.ts';
import {
  claim,
  match,
  matchPath,
  matchQuery,
  newMatch,
  playerMatchQuery,
  score,
  seatPath,
  stateChange,
} from './schemas.ts';
import {
  claimMatch,
  createMatch,
  joinMatch,
  leaveMatch,
  setMatchState,
  setScore,
  voidMatch,
} from './writes.ts';

const OWN_SINGLE_MATCHES =
  'Players may do this only for their own single matches, in a game with `clientScores`.';

const NOT_FOUND: PlatformCode[] = ['game_not_found', 'match_not_found'];
const NOT_THEIRS_TO_RUN: PlatformCode[] = ['match_needs_server', 'player_inactive'];
const INELIGIBLE: PlatformCode[] = ['player_not_active', 'player_in_other_region', 'purchase_required'];
const ROSTER_CLOSED: PlatformCode[] = ['match_void', 'match_started', 'match_not_open'];
const SCORE_REFUSED: PlatformCode[] = ['match_void', 'match_not_running', 'player_not_in_match'];

export const matchRoutes = [
  route({
    id: 'createMatch',
    method: 'post',
    path: '/v1/games/{reference}/matches',
    summary: 'Create a match, or record a finished one',
    description:
      'With `clientScores`, a player may create their own single matches. With `clientMatches`, they ' +
      'may start a private match with the friends or party members in `players`, or with their whole ' +
      'party. A single match begins `in_progress`, and a multiplayer one `to_be_started`. A match ' +
      'whose times are up to 15 hours ahead is moved back to now, and keeps its length.',
    access: PLAYER_OR_SERVER,
    request: { params: gamePath, headers: idempotencyHeaders, body: newMatch },
    status: 201,
    response: match,
    errors: [
      ...NOT_THEIRS_TO_RUN,
      ...INELIGIBLE,
      'game_not_found',
      'region_not_found',
      'player_not_found',
      'match_full',
      'too_few_players',
      'too_many_matches',
      'too_many_private_matches',
      'not_friend_or_party_member',
      'blocked',
      'match_ends_before_start',
    ],
    handle: (request, { database }) =>
      createMatch(
        database,
        request.caller,
        { ...request.params, ...request.body },
        idempotencyOf('match', request),
      ),
  }),
  route({
    id: 'listGameMatches',
    method: 'get',
    path: '/v1/games/{reference}/matches',
    summary: "List a game's matches, newest first",
    access: PLAYER_OR_SERVER,
    request: { params: gamePath, query: matchQuery },
    status: 200,
    response: pageOf(match),
    errors: ['game_not_found', 'region_not_found'],
    handle: ({ caller, params, query }, { database }) =>
      listGameMatches(database, caller, params.reference, query),
  }),
  route({
    id: 'listPlayerMatches',
    method: 'get',
    path: '/v1/players/{id}/matches',
    summary: "List a player's matches, newest first",
    access: PLAYER_OR_SERVER,
    request: { params: playerPath, query: playerMatchQuery },
    status: 200,
    response: pageOf(match),
    errors: ['player_not_found', 'region_not_found', 'game_not_found'],
    handle: ({ caller, params, query }, { database }) =>
      listPlayerMatches(database, caller, params.id, query),
  }),
  route({
    id: 'listDisputes',
    method: 'get',
    path: '/v1/disputes',
    summary: "List every game's disputed matches that wait for a key, oldest first",
    access: ['server'],
    request: { query: idPageQuery },
    status: 200,
    response: pageOf(match),
    handle: ({ caller, query }, { database }) => listDisputes(database, caller, query),
  }),
  route({
    id: 'getMatch',
    method: 'get',
    path: '/v1/games/{reference}/matches/{number}',
    summary: 'Read a match',
    access: PLAYER_OR_SERVER,
    request: { params: matchPath },
    status: 200,
    response: match,
    errors: NOT_FOUND,
    handle: ({ caller, params }, { database }) => getMatch(database, caller, params),
  }),
  route({
    id: 'joinMatch',
    method: 'put',
    path: '/v1/games/{reference}/matches/{number}/players/{playerId}',
    summary: 'Join a match before it starts',
    description:
      "The player must be active, belong to the match's region and, with `requiresPurchase`, have an " +
      'unrefunded purchase.',
    access: SELF_OR_SERVER,
    self: 'playerId',
    request: { params: seatPath },
    status: 200,
    response: match,
    errors: [
      ...NOT_FOUND,
      ...ROSTER_CLOSED,
      ...INELIGIBLE,
      'player_not_found',
      'player_inactive',
      'match_full',
      'too_many_joins',
    ],
    handle: ({ caller, params }, { database }) => joinMatch(database, caller, params),
  }),
  route({
    id: 'leaveMatch',
    method: 'delete',
    path: '/v1/games/{reference}/matches/{number}/players/{playerId}',
    summary: 'Leave a match before it starts',
    access: SELF_OR_SERVER,
    self: 'playerId',
    request: { params: seatPath },
    status: 204,
    errors: [...NOT_FOUND, ...ROSTER_CLOSED],
    handle: ({ caller, params }, { database }) => leaveMatch(database, caller, params),
  }),
  route({
    id: 'claimMatch',
    method: 'post',
    path: '/v1/games/{reference}/matches/{number}/claim',
    summary: 'Claim a match for a game server',
    description:
      'One claim wins. Repeating it, with the same key and `connection`, succeeds. Only a match that ' +
      'has not started can be claimed.',
    access: ['server'],
    request: { params: matchPath, body: claim },
    status: 200,
    response: match,
    errors: [...NOT_FOUND, 'match_void', 'match_claimed', 'match_not_claimable'],
    handle: ({ caller, params, body }, { database }) => claimMatch(database, caller, params, body.connection),
  }),
  route({
    id: 'setMatchState',
    method: 'put',
    path: '/v1/games/{reference}/matches/{number}/state',
    summary: 'Move a match forward, with scores and teams',
    description: `Finishing adds the scores to the totals, awards badges and, in a rated game, updates ratings. A support key may only settle a disputed match. ${OWN_SINGLE_MATCHES}`,
    access: [...PLAYER_OR_SERVER, 'support'],
    request: { params: matchPath, body: stateChange },
    status: 200,
    response: match,
    errors: [
      ...NOT_FOUND,
      ...NOT_THEIRS_TO_RUN,
      ...INELIGIBLE,
      ...SCORE_REFUSED,
      'match_state_behind',
      'match_not_disputed',
      'teams_fixed',
      'too_few_players',
      'match_ends_before_start',
    ],
    handle: ({ caller, params, body }, { database }) => setMatchState(database, caller, params, body),
  }),
  route({
    id: 'setScore',
    method: 'put',
    path: '/v1/games/{reference}/matches/{number}/players/{playerId}/score',
    summary: "Set a player's score while the match runs",
    description: OWN_SINGLE_MATCHES,
    access: SELF_OR_SERVER,
    self: 'playerId',
    request: { params: seatPath, body: z.strictObject({ score }) },
    status: 200,
    response: match,
    errors: [...NOT_FOUND, ...NOT_THEIRS_TO_RUN, ...SCORE_REFUSED],
    handle: ({ caller, params, body }, { database }) => setScore(database, caller, params, body.score),
  }),
  route({
    id: 'voidMatch',
    method: 'delete',
    path: '/v1/games/{reference}/matches/{number}',
    summary: 'Void a match',
    description: `It keeps its number and counts nowhere. A finished one needs a support or admin key. ${OWN_SINGLE_MATCHES}`,
    access: [...PLAYER_OR_SERVER, 'support'],
    request: { params: matchPath },
    status: 204,
    errors: [...NOT_FOUND, ...NOT_THEIRS_TO_RUN, 'void_needs_admin'],
    handle: ({ caller, params }, { database }) => voidMatch(database, caller, params),
  }),
];
