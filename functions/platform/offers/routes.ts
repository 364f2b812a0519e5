import { actorOf } from '../../shared/auth/caller.ts';
import { onlyNewHeaders, wantsOnlyNew } from '../../shared/http/etags.ts';
import { pageOf } from '../../shared/http/paging.ts';
import { gamePath } from '../games/schemas.ts';
import { keyPageQuery } from '../resources/schemas.ts';
import { PLAYER_OR_SERVER, route } from '../route.ts';
import { deleteOffer, listOffers, putOffer } from './queries.ts';
import { newOffer, offer, offerPath } from './schemas.ts';

export const offerRoutes = [
  route({
    id: 'putOffer',
    method: 'put',
    path: '/v1/games/{reference}/offers/{key}',
    summary: 'Create or replace an offer',
    description:
      'What players have taken under this key still counts against the limit, even after a delete. ' +
      'It is replaced whole.',
    access: ['admin'],
    request: { params: offerPath, headers: onlyNewHeaders, body: newOffer },
    status: 200,
    response: offer,
    errors: ['game_not_found', 'resource_not_found', 'counter_only_rises', 'offer_exists'],
    handle: ({ params, headers, body }, { database }) =>
      putOffer(database, params, body, wantsOnlyNew(headers)),
  }),
  route({
    id: 'listOffers',
    method: 'get',
    path: '/v1/games/{reference}/offers',
    summary: "List a game's offers",
    description: 'Those that have ended or not yet started are listed too.',
    access: PLAYER_OR_SERVER,
    request: { params: gamePath, query: keyPageQuery },
    status: 200,
    response: pageOf(offer),
    errors: ['game_not_found'],
    handle: ({ caller, params, query }, { database }) =>
      listOffers(database, params.reference, actorOf(caller).id, query),
  }),
  route({
    id: 'deleteOffer',
    method: 'delete',
    path: '/v1/games/{reference}/offers/{key}',
    summary: 'Delete an offer',
    access: ['admin'],
    request: { params: offerPath },
    status: 204,
    errors: ['game_not_found', 'offer_not_found'],
    handle: ({ params }, { database }) => deleteOffer(database, params),
  }),
];
