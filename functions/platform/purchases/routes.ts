import { idParameter } from '../../shared/http/fields.ts';
import { idPageQuery, pageOf } from '../../shared/http/paging.ts';
import { gamePath } from '../games/schemas.ts';
import { playerPath } from '../players/schemas.ts';
import { route, SELF_OR_SERVER } from '../route.ts';
import { listPurchases, recordPurchase, refundPurchase } from './queries.ts';
import { newPurchase, purchase } from './schemas.ts';

export const purchaseRoutes = [
  route({
    id: 'recordPurchase',
    method: 'post',
    path: '/v1/games/{reference}/purchases',
    summary: 'Record a purchase',
    description: 'A player has at most one unrefunded purchase of a game.',
    access: ['server'],
    request: { params: gamePath, body: newPurchase },
    status: 201,
    response: purchase,
    errors: ['game_not_found', 'player_not_found', 'player_not_active', 'already_purchased'],
    handle: ({ params, body }, { database }) => recordPurchase(database, params.reference, body),
  }),
  route({
    id: 'listGamePurchases',
    method: 'get',
    path: '/v1/games/{reference}/purchases',
    summary: "List a game's purchases, last recorded first",
    access: ['server'],
    request: { params: gamePath, query: idPageQuery },
    status: 200,
    response: pageOf(purchase),
    errors: ['game_not_found'],
    handle: ({ params, query }, { database }) => listPurchases(database, params, query),
  }),
  route({
    id: 'refundPurchase',
    method: 'put',
    path: '/v1/games/{reference}/purchases/{id}/refund',
    summary: 'Mark a purchase as refunded',
    access: ['server'],
    request: { params: gamePath.extend({ id: idParameter }) },
    status: 200,
    response: purchase,
    errors: ['game_not_found', 'purchase_not_found'],
    handle: ({ params }, { database }) => refundPurchase(database, params.reference, params.id),
  }),
  route({
    id: 'listPlayerPurchases',
    method: 'get',
    path: '/v1/players/{id}/purchases',
    summary: "List a player's purchases, last recorded first",
    access: SELF_OR_SERVER,
    self: 'id',
    request: { params: playerPath, query: idPageQuery },
    status: 200,
    response: pageOf(purchase),
    errors: ['player_not_found'],
    handle: ({ params, query }, { database }) => listPurchases(database, params, query),
  }),
];
