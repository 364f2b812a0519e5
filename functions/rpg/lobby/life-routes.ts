import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { decideOnce } from '../../shared/database/once.ts';
import { idPath } from '../../shared/http/fields.ts';
import { idempotencyHeaders, idempotencyOf } from '../../shared/http/idempotency.ts';
import type { Route } from '../../shared/http/route.ts';
import { actorHeaders, actorOf, asUser, discordId, GAME_MASTER, requireUser } from '../actor.ts';
import { characterOf, newCharacter } from '../campaigns/character.ts';
import { openCampaign } from '../campaigns/queries.ts';
import { sceneOf } from '../campaigns/scene.ts';
import { problem } from '../problems.ts';
import { type RpgDependencies, route } from '../route.ts';
import { assemble, partsOf, type StoredGame } from '../store/load.ts';
import { SAVE_ERRORS, saveCall } from '../store/save.ts';
import { changeGame, readChangedGame } from './change.ts';
import * as life from './life.ts';
import { drawEntityId, gameRow, readGame } from './queries.ts';
import { game, gameStart } from './schemas.ts';

const request = { headers: actorHeaders, params: idPath };
const ERRORS = ['wrong_game_state', ...SAVE_ERRORS] as const;

interface Command {
  readonly id: string;
  readonly summary: string;
  decide(stored: StoredGame): life.Change;
}

function hostCommand(verb: string, { id, summary, decide }: Command): Route<RpgDependencies> {
  return route({
    id,
    method: 'post',
    path: `/v1/rpg/games/{id}/${verb}`,
    summary,
    description: 'For the host or the game master.',
    access: ['rpg'],
    request,
    status: 200,
    response: game,
    errors: ['host_only', ...ERRORS],
    async handle({ headers, params }, { database }) {
      const actor = actorOf(headers);
      await changeGame(database, { gameId: params.id, actor }, (stored) => {
        life.requireHost(stored, actor);
        return decide(stored);
      });
      return readChangedGame(database, params.id, actor);
    },
  });
}

export const lifeRoutes = [
  route({
    id: 'startRpgGame',
    method: 'post',
    path: '/v1/rpg/games/{id}/start',
    summary: 'Start a campaign, once everybody but the host is ready',
    description: 'For the host or the game master.',
    access: ['rpg'],
    request: { ...request, body: gameStart },
    status: 200,
    response: game,
    errors: ['host_only', 'users_not_ready', 'campaign_not_found', ...ERRORS],
    async handle({ headers, params, body: { campaignId, seed = randomUUID() } }, { database }) {
      const actor = actorOf(headers);
      await changeGame(database, { gameId: params.id, actor }, async (stored) => {
        life.requireHost(stored, actor);
        life.requireState(stored, 'lobby');
        life.requireReady(stored);
        return life.start(
          stored,
          campaignId,
          sceneOf(await openCampaign(database, campaignId)),
          String(seed),
        );
      });
      return readChangedGame(database, params.id, actor);
    },
  }),
  route({
    id: 'setRpgCharacter',
    method: 'put',
    path: '/v1/rpg/games/{id}/character',
    summary: "Make the user's character",
    description:
      'The last one makes the game active. Until then a character can be replaced, and afterwards a user who has none can still make one.',
    access: ['rpg'],
    request: { ...request, body: newCharacter },
    status: 200,
    response: game,
    errors: ['user_only', 'user_has_left', 'character_in_play', 'no_free_cell', ...ERRORS],
    async handle({ headers, params, body }, { database }) {
      const user = requireUser(headers);
      const actor = asUser(user);
      await changeGame(database, { gameId: params.id, actor }, async (stored) => {
        life.requireMayMakeCharacter(stored, user);
        if (stored.campaignId === null) throw problem('wrong_game_state', stored.world.state);
        const character = characterOf(await openCampaign(database, stored.campaignId), user, body);
        // The log of the first round names the character, so it needs its id before it is saved.
        const entity = { ...character.entity, id: await drawEntityId(database) };
        return life.addCharacter(stored, user, { ...character, entity });
      });
      return readChangedGame(database, params.id, actor);
    },
  }),
  route({
    id: 'leaveRpgGame',
    method: 'post',
    path: '/v1/rpg/games/{id}/leave',
    summary: 'Leave a game',
    description:
      "The host's leaving makes it inactive. Anybody else's character leaves the map until its user " +
      'joins again. A repeat changes nothing, but gets 404 after leaving a lobby.',
    access: ['rpg'],
    request,
    status: 200,
    response: game,
    errors: ['user_only', ...ERRORS],
    async handle({ headers, params }, { database }) {
      const user = requireUser(headers);
      const actor = asUser(user);
      await changeGame(database, { gameId: params.id, actor }, (stored) => life.leave(stored, user));
      // A user who has left a lobby can no longer read it, so the answer is read as the game master.
      return readChangedGame(database, params.id, GAME_MASTER);
    },
  }),
  hostCommand('resume', {
    id: 'resumeRpgGame',
    summary: 'Resume an inactive game where it stopped',
    decide: life.resume,
  }),
  hostCommand('finish', { id: 'finishRpgGame', summary: 'End a game for good', decide: life.finish }),
  route({
    id: 'skipRpgTurn',
    method: 'post',
    path: '/v1/rpg/games/{id}/skip',
    summary: "Pass an idle player's turn, or begin without those who have no character",
    description: "For the host or the game master. A repeat without a key passes the next player's turn too.",
    access: ['rpg'],
    request: { ...request, headers: actorHeaders.extend(idempotencyHeaders.shape) },
    status: 200,
    response: game,
    errors: ['host_only', ...ERRORS, 'no_characters_yet', 'no_turn_to_skip'],
    handle({ caller, headers, params: { id } }, { database }) {
      const actor = actorOf(headers);
      const idempotency = idempotencyOf('rpg skip', {
        caller,
        headers,
        params: { id, actor: actor.id },
        body: null,
      });
      // One attempt only: after another change, the turn may be somebody else's.
      return decideOnce(database, idempotency, {
        read: partsOf(id, actor),
        decide(parts) {
          const stored = assemble(parts);
          life.requireHost(stored, actor);
          const saved = sql<number>`(select ${id} from ${saveCall(stored, life.skip(stored))})`;
          return { write: gameRow(saved, actor), known: {} };
        },
        readReleased: () => readGame(database, id, actor),
      });
    },
  }),
  route({
    id: 'removeRpgUser',
    method: 'delete',
    path: '/v1/rpg/games/{id}/users/{discordId}',
    summary: 'Remove a user and their character, for good',
    description: 'For the host or the game master.',
    access: ['rpg'],
    request: { ...request, params: idPath.extend({ discordId }) },
    status: 204,
    errors: ['host_only', 'user_not_found', 'host_not_removable', ...ERRORS],
    handle({ headers, params }, { database }) {
      const actor = actorOf(headers);
      return changeGame(database, { gameId: params.id, actor }, (stored) => {
        life.requireHost(stored, actor);
        return life.remove(stored, params.discordId);
      });
    },
  }),
];
