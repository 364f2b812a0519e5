import * as platform from '../../../schema/calls/platform.generated.ts';
import { actorOf, type Caller } from '../../shared/auth/caller.ts';
import { fieldsFrom } from '../../shared/database/columns.ts';
import { perform, selectRow } from '../../shared/database/routines.ts';
import { etagHeaders, ifMatchHeaders, ifNoneMatchHeaders, setEtag, tagsIn } from '../../shared/http/etags.ts';
import { pageOf } from '../../shared/http/paging.ts';
import { anyBytes } from '../../shared/http/raw-body.ts';
import { PLAYER_OR_SERVER, route, SELF_OR_SERVER } from '../route.ts';
import { listSaves, readSave } from './queries.ts';
import { type SavePath, save, saveFlags, savePath, savesPath, savesQuery, versionQuery } from './schemas.ts';

const WRITE_ERRORS = [
  'game_not_found',
  'player_not_found',
  'player_inactive',
  'save_locked',
  'save_changed',
] as const;

function whichSave({ caller, params: { reference, id, key } }: { caller: Caller; params: SavePath }) {
  return { actor: actorOf(caller), reference, playerId: id, key };
}

export const saveRoutes = [
  route({
    id: 'putSave',
    method: 'put',
    path: '/v1/games/{reference}/players/{id}/saves/{key}',
    summary: 'Write a save',
    description:
      'The body is the save: up to 512 KB, of any `Content-Type`. Send the `ETag` that you last read as ' +
      "`If-Match`, or `If-None-Match: *` for a first write, so that you never overwrite another device's progress.",
    access: [...SELF_OR_SERVER, 'support'],
    self: 'id',
    request: {
      params: savePath,
      query: saveFlags,
      headers: ifMatchHeaders.extend(ifNoneMatchHeaders.shape),
      body: anyBytes,
    },
    bodyLimitKb: 512,
    status: 200,
    response: save,
    responseHeaders: etagHeaders,
    errors: [
      ...WRITE_ERRORS,
      'locking_needs_key',
      'too_many_saves',
      'saves_too_large',
      'too_many_save_writes',
    ],
    async handle(request, { database }) {
      const { query, headers, body } = request;
      const call = platform.putSave({
        ...whichSave(request),
        bytes: body.bytes,
        contentType: body.contentType,
        public: query.public ?? null,
        locked: query.locked ?? null,
        ifMatch: tagsIn(headers['If-Match']),
        ifNoneMatch: tagsIn(headers['If-None-Match']),
      });
      const written = await selectRow(database, fieldsFrom(save, call));
      setEtag(request, written.version);
      return written;
    },
  }),
  route({
    id: 'listSaves',
    method: 'get',
    path: '/v1/games/{reference}/players/{id}/saves',
    summary: "List a player's saves, without their bodies",
    access: SELF_OR_SERVER,
    self: 'id',
    request: { params: savesPath, query: savesQuery },
    status: 200,
    response: pageOf(save),
    errors: ['game_not_found', 'player_not_found'],
    handle: ({ params, query }, { database }) => listSaves(database, params, query),
  }),
  route({
    id: 'getSave',
    method: 'get',
    path: '/v1/games/{reference}/players/{id}/saves/{key}',
    summary: 'Read a save',
    description:
      'Gives the bytes and `Content-Type` that were written. Another player reads only the latest ' +
      'version of a public save, and not if either has blocked the other or its player is banned. It ' +
      'is served as a sandboxed attachment, so a browser never runs it as a page.',
    access: PLAYER_OR_SERVER,
    request: { params: savePath, query: versionQuery, headers: ifNoneMatchHeaders },
    status: 200,
    response: anyBytes,
    responseHeaders: etagHeaders,
    errors: ['game_not_found', 'player_not_found', 'save_not_found', 'save_version_not_found'],
    async handle(request, { database }) {
      const { version, body } = await readSave(database, {
        ...whichSave(request),
        version: request.query.version ?? null,
        ifNoneMatch: tagsIn(request.headers['If-None-Match']),
      });
      setEtag(request, version);
      return body;
    },
  }),
  route({
    id: 'deleteSave',
    method: 'delete',
    path: '/v1/games/{reference}/players/{id}/saves/{key}',
    summary: 'Delete a save, with its earlier versions',
    description: 'If the key is used again, its versions go on from where they were.',
    access: [...SELF_OR_SERVER, 'support'],
    self: 'id',
    request: { params: savePath, headers: ifMatchHeaders },
    status: 204,
    errors: [...WRITE_ERRORS, 'save_not_found'],
    handle: (request, { database }) =>
      perform(
        database,
        platform.deleteSave({ ...whichSave(request), ifMatch: tagsIn(request.headers['If-Match']) }),
      ),
  }),
];
