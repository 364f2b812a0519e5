import * as platform from '../../../schema/calls/platform.generated.ts';
import { perform } from '../../shared/database/routines.ts';
import { idPageQuery, pageOf } from '../../shared/http/paging.ts';
import { gamePath } from '../games/schemas.ts';
import { PLAYER_OR_SERVER, route } from '../route.ts';
import { boardId, listBoards, readBoard } from './queries.ts';
import { board, boardChanges, boardPath, newBoard } from './schemas.ts';

export const NOT_FOUND = ['game_not_found', 'board_not_found'] as const;
const BAD_SETTINGS = [
  'board_key_taken',
  'min_above_max',
  'reward_period_missing',
  'resource_not_found',
  'time_zone_unknown',
] as const;

export const boardRoutes = [
  route({
    id: 'createBoard',
    method: 'post',
    path: '/v1/games/{reference}/boards',
    summary: 'Create a board',
    description:
      'With `fromMatches`, matches that finish from now on submit their scores, except scores that ' +
      'the board would refuse. Once it has entries, `order`, `keep`, `decimals` and `timeZone` are ' +
      'fixed.',
    access: ['admin'],
    request: { params: gamePath, body: newBoard },
    status: 201,
    response: board,
    errors: ['game_not_found', ...BAD_SETTINGS],
    handle: ({ params, body }, { database }) =>
      readBoard(database, platform.createBoard({ ...params, settings: body })),
  }),
  route({
    id: 'listBoards',
    method: 'get',
    path: '/v1/games/{reference}/boards',
    summary: "List a game's boards",
    access: PLAYER_OR_SERVER,
    request: { params: gamePath, query: idPageQuery },
    status: 200,
    response: pageOf(board),
    errors: ['game_not_found'],
    handle: ({ params, query }, { database }) => listBoards(database, params.reference, query),
  }),
  route({
    id: 'getBoard',
    method: 'get',
    path: '/v1/games/{reference}/boards/{key}',
    summary: "Read a board's settings",
    access: PLAYER_OR_SERVER,
    request: { params: boardPath },
    status: 200,
    response: board,
    errors: NOT_FOUND,
    handle: ({ params }, { database }) => readBoard(database, boardId(params)),
  }),
  route({
    id: 'updateBoard',
    method: 'patch',
    path: '/v1/games/{reference}/boards/{key}',
    summary: 'Change a board',
    description:
      'Once it has entries, `order`, `keep`, `decimals` and `timeZone` are fixed. Other changes apply from now on.',
    access: ['admin'],
    request: { params: boardPath, body: boardChanges },
    status: 200,
    response: board,
    errors: [...NOT_FOUND, ...BAD_SETTINGS, 'board_has_entries'],
    handle: ({ params, body }, { database }) =>
      readBoard(database, platform.updateBoard({ ...params, changes: body })),
  }),
  route({
    id: 'deleteBoard',
    method: 'delete',
    path: '/v1/games/{reference}/boards/{key}',
    summary: 'Delete a board with all its entries',
    description: 'Its key is free again at once. Rewards that have not been paid yet never will be.',
    access: ['admin'],
    request: { params: boardPath },
    status: 204,
    errors: NOT_FOUND,
    handle: ({ params }, { database }) => perform(database, platform.deleteBoard(params)),
  }),
];
