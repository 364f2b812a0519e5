import { authorize } from '../../shared/auth/access.ts';
import { pageOf } from '../../shared/http/paging.ts';
import { PLAYER_OR_SERVER, route } from '../route.ts';
import { createGame, deleteGame, listGames, readGame, updateGame } from './queries.ts';
import { game, gameChanges, gamePath, gameQuery, newGame } from './schemas.ts';

export const gameRoutes = [
  route({
    id: 'createGame',
    method: 'post',
    path: '/v1/games',
    summary: 'Create a game',
    description: 'The flags default to false.',
    access: ['admin'],
    request: { body: newGame },
    status: 201,
    response: game,
    errors: ['game_reference_taken', 'game_name_taken'],
    handle: ({ body }, { database }) => createGame(database, body),
  }),
  route({
    id: 'listGames',
    method: 'get',
    path: '/v1/games',
    summary: 'List the games',
    access: PLAYER_OR_SERVER,
    request: { query: gameQuery },
    status: 200,
    response: pageOf(game),
    errors: ['player_not_found'],
    handle({ caller, query }, { database }) {
      if (query.playerId) authorize(caller, ['self', 'server', 'support'], String(query.playerId));
      return listGames(database, query);
    },
  }),
  route({
    id: 'getGame',
    method: 'get',
    path: '/v1/games/{reference}',
    summary: 'Read a game',
    access: PLAYER_OR_SERVER,
    request: { params: gamePath },
    status: 200,
    response: game,
    errors: ['game_not_found'],
    handle: ({ params }, { database }) => readGame(database, params.reference),
  }),
  route({
    id: 'updateGame',
    method: 'patch',
    path: '/v1/games/{reference}',
    summary: 'Change a game',
    access: ['admin'],
    request: { params: gamePath, body: gameChanges },
    status: 200,
    response: game,
    errors: ['game_not_found', 'game_name_taken'],
    handle: ({ params, body }, { database }) => updateGame(database, params.reference, body),
  }),
  route({
    id: 'deleteGame',
    method: 'delete',
    path: '/v1/games/{reference}',
    summary: 'Delete a game that has no purchases, matches, saves or transactions',
    description:
      'Its badges, boards, seasons, resources, offers and config go with it, and so do awards and board entries.',
    access: ['admin'],
    request: { params: gamePath },
    status: 204,
    errors: [
      'game_not_found',
      'game_has_purchases',
      'game_has_matches',
      'game_has_transactions',
      'game_has_saves',
    ],
    handle: ({ params }, { database }) => deleteGame(database, params.reference),
  }),
];
