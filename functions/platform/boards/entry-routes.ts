import * as platform from '../../../schema/calls/platform.generated.ts';
import { allows, authorize } from '../../shared/auth/access.ts';
import { actorOf } from '../../shared/auth/caller.ts';
import { fieldsFrom } from '../../shared/database/columns.ts';
import { once } from '../../shared/database/once.ts';
import { perform } from '../../shared/database/routines.ts';
import { playerIdParameter } from '../../shared/http/fields.ts';
import { idempotencyHeaders, idempotencyOf } from '../../shared/http/idempotency.ts';
import { idPageQuery, pageOf } from '../../shared/http/paging.ts';
import { gamePath } from '../games/schemas.ts';
import { authorizeFriendsOf } from '../leaderboards/friends-of.ts';
import { PLAYER_OR_SERVER, route, SELF_OR_SERVER } from '../route.ts';
import {
  entriesPage,
  entriesQuery,
  entryPath,
  newScore,
  playerEntry,
  submittedScore,
} from './entry-schemas.ts';
import { listPlayerEntries } from './player-entries.ts';
import { readEntries } from './read-entries.ts';
import { NOT_FOUND } from './routes.ts';
import { boardPath } from './schemas.ts';

export const entryRoutes = [
  route({
    id: 'submitScore',
    method: 'post',
    path: '/v1/games/{reference}/boards/{key}/scores',
    summary: "Add a score to all of a board's periods",
    description:
      'A player may submit their own where the board has `clientScores`. Between seasons, the answer ' +
      "has no `season`. A muted player's score counts, without its `details`.",
    access: PLAYER_OR_SERVER,
    request: { params: boardPath, headers: idempotencyHeaders, body: newScore },
    status: 200,
    response: submittedScore,
    errors: [
      ...NOT_FOUND,
      'player_not_found',
      'player_inactive',
      'player_not_active',
      'purchase_required',
      'score_needs_server',
      'score_out_of_range',
      'score_too_precise',
      'score_too_large',
      'sum_too_large',
      'no_running_season',
      'too_many_scores',
    ],
    handle(request, { database }) {
      const { caller, params, body } = request;
      authorize(caller, SELF_OR_SERVER, String(body.playerId));
      const call = platform.submitScore({
        ...params,
        actor: actorOf(caller),
        playerId: body.playerId,
        // The shortest text that reads back as this number, which up to 15 digits is what was sent.
        score: String(body.score),
        details: body.details ?? null,
      });
      return once(database, idempotencyOf('score', request), fieldsFrom(submittedScore, call));
    },
  }),
  route({
    id: 'listEntries',
    method: 'get',
    path: '/v1/games/{reference}/boards/{key}/entries',
    summary: 'Rank the players of one period of a board',
    description:
      'Only a `public` board can be read without a credential. Equal values share a rank, and ' +
      'whoever got there first is listed first. Ranks are counted among the players whom `region` ' +
      'and `friendsOf` leave. A cursor leads downwards, and stays in its period. Between seasons, a ' +
      '`season` period is empty.',
    access: ['public', 'player', 'server'],
    request: { params: boardPath, query: entriesQuery },
    status: 200,
    response: entriesPage,
    errors: [...NOT_FOUND, 'period_not_found', 'region_not_found', 'player_not_found', 'player_not_ranked'],
    handle({ caller, params, query }, { database }) {
      authorizeFriendsOf(caller, query.friendsOf);
      if (allows(['player', 'server', 'support'], caller)) return readEntries(database, params, query, null);
      return readEntries(
        database,
        params,
        query,
        caller.kind === 'anonymous' ? 'unauthenticated' : 'forbidden',
      );
    },
  }),
  route({
    id: 'listPlayerEntries',
    method: 'get',
    path: '/v1/games/{reference}/players/{id}/entries',
    summary: "List a player's entries on a game's boards, last changed first",
    access: SELF_OR_SERVER,
    self: 'id',
    request: { params: gamePath.extend({ id: playerIdParameter }), query: idPageQuery },
    status: 200,
    response: pageOf(playerEntry),
    errors: ['game_not_found', 'player_not_found'],
    handle: ({ params, query }, { database }) => listPlayerEntries(database, params, query),
  }),
  route({
    id: 'deleteEntries',
    method: 'delete',
    path: '/v1/games/{reference}/boards/{key}/entries/{playerId}',
    summary: 'Take a player off a board, in every period',
    description: 'Their next score starts afresh. Rewards that have been paid stay.',
    access: ['support'],
    request: { params: entryPath },
    status: 204,
    errors: [...NOT_FOUND, 'player_not_found', 'player_not_ranked'],
    handle: ({ params }, { database }) => perform(database, platform.deleteEntries(params)),
  }),
];
