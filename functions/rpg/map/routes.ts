import * as z from 'zod';
import type { Database } from '../../shared/database/database.ts';
import { idPath } from '../../shared/http/fields.ts';
import { ownBytes, RawBody } from '../../shared/http/raw-body.ts';
import { actorHeaders, actorOf } from '../actor.ts';
import { route } from '../route.ts';
import { viewOf } from '../rules/view.ts';
import type { View } from '../rules/view-schema.ts';
import { loadGame, VIEWER_ERRORS, viewerOf } from '../store/load.ts';
import { drawMap, type Extras, exitsOf } from './draw-map.ts';
import { drawMapPng } from './draw-png.ts';

async function look(
  database: Database,
  gameId: number,
  headers: z.output<typeof actorHeaders>,
): Promise<[View, Extras]> {
  const actor = actorOf(headers);
  const stored = await loadGame(database, gameId, actor);
  const view = viewOf(stored.world, viewerOf(stored, actor));
  return [view, view.character ? {} : { landmarks: exitsOf(stored.world) }];
}

export const mapRoutes = [
  route({
    id: 'getRpgMap',
    method: 'get',
    path: '/v1/rpg/games/{id}/map.svg',
    summary: 'Draw the view as a picture',
    description: 'It is cropped to what the character knows, and refers to no other file.',
    access: ['rpg'],
    request: { headers: actorHeaders, params: idPath },
    status: 200,
    mediaType: 'image/svg+xml',
    response: z.string(),
    errors: VIEWER_ERRORS,
    async handle({ headers, params, setHeader }, { database }) {
      const picture = await drawMap(...(await look(database, params.id, headers)));
      setHeader('Content-Security-Policy', "default-src 'none'; sandbox");
      return picture;
    },
  }),
  route({
    id: 'getRpgMapPng',
    method: 'get',
    path: '/v1/rpg/games/{id}/map.png',
    summary: 'Draw the view as a picture for a chat message',
    description:
      'It is cropped round the character, to be read on a phone. The game master gets the whole map. ' +
      'A creature in sight that does not fit is in the legend, with its place. On a crowded map, the ' +
      'tokens that matter least are plain marks.',
    access: ['rpg'],
    request: { headers: actorHeaders, params: idPath },
    status: 200,
    mediaType: 'image/png',
    response: ownBytes,
    errors: VIEWER_ERRORS,
    async handle({ headers, params }, { database }) {
      return new RawBody(await drawMapPng(...(await look(database, params.id, headers))), 'image/png');
    },
  }),
];
