import { idempotencyHeaders, idempotencyOf } from '../../shared/http/idempotency.ts';
import { idPageQuery, pageOf } from '../../shared/http/paging.ts';
import { match, matchPath } from '../matches/schemas.ts';
import type { PlatformCode } from '../problems.ts';
import { PLAYER_OR_SERVER, route } from '../route.ts';
import { listReportedResults, listTurns, reportResult, resign, takeTurn } from './queries.ts';
import { newResult, newTurn, reportedResult, turn, turnQuery } from './schemas.ts';

const CANNOT_READ: PlatformCode[] = ['game_not_found', 'match_not_found', 'not_match_player'];
const CANNOT_PLAY: PlatformCode[] = [
  ...CANNOT_READ,
  'player_inactive',
  'match_void',
  'match_not_running',
  'match_has_no_turns',
  'match_disputed',
];

export const turnRoutes = [
  route({
    id: 'takeTurn',
    method: 'post',
    path: '/v1/games/{reference}/matches/{number}/turns',
    summary: 'Take a turn',
    description:
      'Only the player to move may. A server key takes the turn in their name. Send an integer ' +
      'beyond 2^53 in `data` as a string. Without `clientMatches`, a match has turns if its game has ' +
      '`turnSeconds` or a key takes the first. The 10,000th turn disputes the match. A player who is ' +
      'banned or erased cannot move, and so runs out of time.',
    access: PLAYER_OR_SERVER,
    request: { params: matchPath, headers: idempotencyHeaders, body: newTurn },
    status: 201,
    response: turn,
    errors: [
      ...CANNOT_PLAY,
      'not_your_turn',
      'turn_taken',
      'player_not_in_match',
      'player_forfeited',
      'too_many_turns',
    ],
    handle: (request, { database }) =>
      takeTurn(database, request, request.body, idempotencyOf('turn', request)),
  }),
  route({
    id: 'listTurns',
    method: 'get',
    path: '/v1/games/{reference}/matches/{number}/turns',
    summary: "List a match's turns, oldest first",
    description: "For the match's players and keys. A page of large turns may end before `limit`.",
    access: PLAYER_OR_SERVER,
    request: { params: matchPath, query: turnQuery },
    status: 200,
    response: pageOf(turn),
    errors: CANNOT_READ,
    handle: (request, { database }) => listTurns(database, request, request.query),
  }),
  route({
    id: 'reportResult',
    method: 'put',
    path: '/v1/games/{reference}/matches/{number}/result',
    summary: 'Report the result of a match',
    description:
      'In a game with `clientMatches`. The match finishes when a player of every side has reported ' +
      'the same scores, and is disputed if two reports differ. A waiting player who leaves a report ' +
      'unanswered for `turnSeconds`, or without it `abandonAfterHours`, loses. If they answer with a ' +
      'turn, and the reporter then does not move, the match is disputed.',
    access: ['player'],
    request: { params: matchPath, body: newResult },
    status: 200,
    response: match,
    errors: [
      ...CANNOT_PLAY,
      'match_needs_server',
      'player_not_in_match',
      'player_forfeited',
      'result_incomplete',
      'too_many_turns',
    ],
    handle: (request, { database }) => reportResult(database, request, request.body),
  }),
  route({
    id: 'listReportedResults',
    method: 'get',
    path: '/v1/games/{reference}/matches/{number}/result',
    summary: 'List the results that players have reported',
    description: "For the match's players and keys.",
    access: PLAYER_OR_SERVER,
    request: { params: matchPath, query: idPageQuery },
    status: 200,
    response: pageOf(reportedResult),
    errors: CANNOT_READ,
    handle: (request, { database }) => listReportedResults(database, request, request.query),
  }),
  route({
    id: 'resign',
    method: 'post',
    path: '/v1/games/{reference}/matches/{number}/resign',
    summary: 'Resign from a match',
    description:
      "The player's whole team loses. If two sides or more are left, they play on. A repeat does " +
      'nothing. The last side left scores 1 and the others 0. If it has reported, its scores stand ' +
      'and those who forfeited place last.',
    access: ['player'],
    request: { params: matchPath },
    status: 200,
    response: match,
    errors: CANNOT_PLAY,
    handle: (request, { database }) => resign(database, request),
  }),
];
