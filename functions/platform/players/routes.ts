import * as z from 'zod';
import { authorize } from '../../shared/auth/access.ts';
import { actorOf, type Caller, hasScope } from '../../shared/auth/caller.ts';
import { pageOf } from '../../shared/http/paging.ts';
import { commonProblem } from '../../shared/http/problem.ts';
import { CONFIRMATION_ERRORS, confirmedPlayerId } from '../auth/password-checks.ts';
import { confirmation } from '../auth/schemas.ts';
import { scheduleBanEnd } from '../moderation/jobs.ts';
import { unlessMuted } from '../moderation/queries.ts';
import { problem } from '../problems.ts';
import { PLAYER_OR_SERVER, route, SELF_OR_SERVER } from '../route.ts';
import { findPlayers } from './find.ts';
import {
  createPlayer,
  erasePlayer,
  listPlayers,
  type PlayerId,
  readPlayer,
  setPlayerState,
  updatePlayer,
} from './queries.ts';
import {
  newPlayer,
  type Player,
  type PlayerQuery,
  player,
  playerPath,
  playerQuery,
  stateChange,
} from './schemas.ts';

function shownTo(caller: Caller, subject: Player): Player {
  const isOwn = caller.kind === 'player' && caller.playerId === subject.id;
  if (isOwn || hasScope(caller, 'server') || hasScope(caller, 'support')) return subject;
  return { ...subject, email: undefined, stateReason: undefined };
}

function checkMaySearch(caller: Caller, { provider, find }: PlayerQuery): void {
  if (find !== undefined) authorize(caller, ['server', 'support'], undefined);
  if (caller.kind !== 'key') {
    if (provider !== undefined) throw commonProblem('forbidden', 'keys, when searching by identity');
  } else if (provider === undefined && caller.scopes.every((scope) => ['sessions', 'rpg'].includes(scope))) {
    throw commonProblem(
      'forbidden',
      'a player, a server key, or a sessions key that gives provider and subject',
    );
  }
}

export const playerRoutes = [
  route({
    id: 'createPlayer',
    method: 'post',
    path: '/v1/players',
    summary: 'Create a player without a password',
    access: ['server'],
    request: { body: newPlayer },
    status: 201,
    response: player,
    errors: ['player_banned', 'region_not_found', 'email_taken', 'username_taken'],
    handle: ({ body }, { database }) => createPlayer(database, body),
  }),
  route({
    id: 'listPlayers',
    method: 'get',
    path: '/v1/players',
    summary: 'List or search players',
    description:
      'Only keys may find a player by `provider` and `subject`, and a sessions key may do only that.',
    access: [...PLAYER_OR_SERVER, 'sessions'],
    request: { query: playerQuery },
    status: 200,
    response: pageOf(player),
    errors: ['region_not_found'],
    async handle({ query, caller }, { database }) {
      checkMaySearch(caller, query);
      const page = query.find?.trim()
        ? await findPlayers(database, query.find, query)
        : await listPlayers(database, query, caller.kind === 'key');
      return { ...page, items: page.items.map((item) => shownTo(caller, item)) };
    },
  }),
  route({
    id: 'getPlayer',
    method: 'get',
    path: '/v1/players/{id}',
    summary: 'Read a player',
    access: PLAYER_OR_SERVER,
    request: { params: playerPath },
    status: 200,
    response: player,
    errors: ['player_not_found'],
    handle: async ({ params, caller }, { database }) =>
      shownTo(caller, await readPlayer(database, params.id)),
  }),
  route({
    id: 'updatePlayer',
    method: 'patch',
    path: '/v1/players/{id}',
    summary: 'Change username, display name, email or region',
    description:
      'To change the email, a player who has a password or a second identity gives `currentPassword` ' +
      'or `currentProof`, and a key must be support or admin. A player who moves region keeps their ' +
      'past matches, and their waiting time in a queue.',
    access: [...SELF_OR_SERVER, 'support'],
    self: 'id',
    request: { params: playerPath, body: newPlayer.partial().extend(confirmation) },
    status: 200,
    response: player,
    errors: [
      ...CONFIRMATION_ERRORS,
      'email_change_forbidden',
      'player_muted',
      'player_not_found',
      'region_not_found',
      'email_taken',
      'username_taken',
      'player_in_unfinished_match',
    ],
    async handle(request, { database }) {
      const { params, body, caller } = request;
      const update = (id: PlayerId): Promise<Player> =>
        updatePlayer(database, unlessMuted(actorOf(caller), id, body), body);
      if (body.email === undefined) return update(params.id);
      if (caller.kind === 'key' && !hasScope(caller, 'support')) throw problem('email_change_forbidden');
      return update(await confirmedPlayerId(database, request));
    },
  }),
  route({
    id: 'erasePlayer',
    method: 'delete',
    path: '/v1/players/{id}',
    summary: "Erase a player's personal data",
    description:
      "Scores, purchases and message numbers stay, without a name, and so do conversations' names. A " +
      'player who has a password or a second identity gives `currentPassword` or `currentProof`. ' +
      'Their username and email are free again, but a running ban still bars the email.',
    access: ['self', 'support'],
    self: 'id',
    request: { params: playerPath, body: z.strictObject(confirmation) },
    status: 204,
    errors: [...CONFIRMATION_ERRORS, 'player_not_found'],
    changesCredentials: true,
    handle: async (request, { database }) =>
      erasePlayer(database, request.params.id, await confirmedPlayerId(database, request)),
  }),
  route({
    id: 'setPlayerState',
    method: 'put',
    path: '/v1/players/{id}/state',
    summary: 'Activate, deactivate or ban a player',
    description:
      'A ban with `until` ends by itself, and leaves the player active. Activating an erased player ' +
      "lifts their ban. A ban suspends the player's sessions without ending them. When it runs out, " +
      "boards and lists follow at the player's next sign-in or the next run of the jobs.",
    access: ['support'],
    request: { params: playerPath, body: stateChange },
    status: 200,
    response: player,
    errors: ['player_not_found'],
    changesCredentials: true,
    async handle({ params, body }, dependencies) {
      const changed = await setPlayerState(dependencies.database, params.id, body);
      if (body.until) await scheduleBanEnd(dependencies);
      return changed;
    },
  }),
];
