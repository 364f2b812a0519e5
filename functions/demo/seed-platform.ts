import { type Api, answerOf, bearer, type Schemas } from '../../client/client.ts';
import { DEMO_MUTE, DEMO_REPORTS } from '../../schema/demo/moderation.ts';
import {
  DEMO_CONVERSATIONS,
  DEMO_DAYS_PLAYED,
  DEMO_GAMES,
  DEMO_IDENTITIES,
  DEMO_INACTIVE_PLAYER,
  DEMO_PLAYERS,
  type DemoGame,
} from '../../schema/demo/platform.ts';
import { DAY_MS } from '../shared/http/dates.ts';
import { seedEconomy } from './seed-economy.ts';
import { seedSeasons } from './seed-seasons.ts';

type Player = Schemas['Player'];

const MINUTE_MS = 60_000;

export async function seedPlatform(api: Api): Promise<void> {
  const players = await seedPlayers(api);
  await answerOf(
    api.PUT('/v1/providers/{name}', { params: { path: { name: 'device' } }, body: { kind: 'device' } }),
  );
  for (const game of DEMO_GAMES) {
    await seedGame(api, game, players);
    if (game === DEMO_GAMES[0]) await seedSeasons(api, game.reference);
    for (let daysAgo = DEMO_DAYS_PLAYED; daysAgo > 0; daysAgo--) await seedDay(api, game, players, daysAgo);
  }
  await seedEconomy(api, (username) => idOf(players, username));
  for (const [name, lines] of Object.entries(DEMO_CONVERSATIONS)) {
    const spoken = lines.map(([username, text]) => ({ id: idOf(players, username), text }));
    await seedConversation(api, name, spoken);
  }
  await seedParty(api, idOf(players, 'CometTail'), idOf(players, 'respawn_42'));
  const params = { path: { id: idOf(players, DEMO_INACTIVE_PLAYER) } };
  await answerOf(
    api.PUT('/v1/players/{id}/state', { params, body: { state: 'inactive', reason: 'Taking a break' } }),
  );
  await seedIdentities(api, players);
  await seedModeration(api, players);
}

async function seedParty(api: Api, leaderId: number, playerId: number): Promise<void> {
  const { code } = await answerOf(api.POST('/v1/parties', { body: { playerId: leaderId } }));
  await answerOf(api.POST('/v1/parties/join', { body: { playerId, code } }));
}

async function seedIdentities(api: Api, players: readonly Player[]): Promise<void> {
  const name = 'website';
  await answerOf(api.PUT('/v1/providers/{name}', { params: { path: { name } }, body: { kind: 'custom' } }));
  for (const [username, subject] of Object.entries(DEMO_IDENTITIES)) {
    const params = { path: { id: idOf(players, username), name } };
    await answerOf(api.PUT('/v1/players/{id}/identities/{name}', { params, body: { subject } }));
  }
}

/** A mute that was lifted, one that is running, and open reports of messages. */
async function seedModeration(api: Api, players: readonly Player[]): Promise<void> {
  const pathOf = (username: string) => ({ path: { id: idOf(players, username) } });
  const params = pathOf('lag_spike');
  await answerOf(api.PUT('/v1/players/{id}/mute', { params, body: { reason: 'Flooding the lobby chat' } }));
  await answerOf(api.DELETE('/v1/players/{id}/mute', { params }));
  const { username, reason, days } = DEMO_MUTE;
  const until = new Date(Date.now() + days * DAY_MS).toISOString();
  await answerOf(api.PUT('/v1/players/{id}/mute', { params: pathOf(username), body: { reason, until } }));

  for (const { by, about, reason, message } of DEMO_REPORTS) {
    const [conversationId, messageNumber] = message;
    const body = { playerId: idOf(players, about), reason, conversationId, messageNumber };
    await answerOf(api.POST('/v1/reports', { headers: await signIn(api, idOf(players, by)), body }));
  }
}

export async function signIn(api: Api, id: number): Promise<Record<string, string>> {
  const session = await answerOf(api.POST('/v1/players/{id}/sessions', { params: { path: { id } } }));
  return bearer(session.accessToken);
}

export function idOf(players: readonly Player[], username: string): number {
  const player = players.find((candidate) => candidate.username === username);
  if (!player) throw new Error(`The demo data has no player ${username}`);
  return player.id;
}

async function seedPlayers(api: Api): Promise<Player[]> {
  const players: Player[] = [];
  for (const [region, usernames] of Object.entries(DEMO_PLAYERS)) {
    await answerOf(api.POST('/v1/regions', { body: { name: region } }));
    for (const username of usernames) {
      const email = `demo${players.length + 1}@example.com`;
      players.push(await answerOf(api.POST('/v1/players', { body: { username, email, region } })));
    }
  }
  return players;
}

async function seedGame(api: Api, game: DemoGame, players: readonly Player[]): Promise<void> {
  const { reference, name, kind, price, badges } = game;
  const url = `https://example.com/games/${reference.toLowerCase()}`;
  const flags = {
    requiresPurchase: price !== undefined,
    clientScores: kind === 'single',
    rated: kind !== 'single',
  };
  await answerOf(api.POST('/v1/games', { body: { reference, name, url, ...flags } }));

  const params = { path: { reference } };
  for (const [badge, threshold] of Object.entries(badges)) {
    const body = { name: badge, threshold, imageUrl: `${url}/badges/${threshold}.png` };
    await answerOf(api.POST('/v1/games/{reference}/badges', { params, body }));
  }
  for (const board of game.boards) {
    const body = { ...board, periods: [...board.periods], fromMatches: true, public: true };
    await answerOf(api.POST('/v1/games/{reference}/boards', { params, body }));
  }
  if (price === undefined) return;
  for (const [index, { id }] of players.entries()) {
    const purchasedAt = new Date(Date.now() - (DEMO_DAYS_PLAYED + 1 + index) * DAY_MS).toISOString();
    await answerOf(
      api.POST('/v1/games/{reference}/purchases', { params, body: { playerId: id, price, purchasedAt } }),
    );
  }
}

/** Each region plays one match. Somebody different sits out each day, or is the one to play alone. */
async function seedDay(api: Api, game: DemoGame, players: readonly Player[], daysAgo: number): Promise<void> {
  for (const [shift, region] of Object.keys(DEMO_PLAYERS).entries()) {
    const locals = players.filter((player) => player.region === region);
    const scores = locals
      .map(({ id }, rank) => {
        const form = 0.35 * Math.sin(daysAgo * 5 + id * 3);
        return { playerId: id, score: Math.round(game.typicalScore * (1.25 - 0.15 * rank + form)) };
      })
      .filter((_, rank) => (rank === daysAgo % locals.length) === (game.kind === 'single'));
    const start = Date.now() - daysAgo * DAY_MS + shift * 370 * MINUTE_MS;
    const played = {
      players: scores,
      state: 'finished',
      startedAt: new Date(start).toISOString(),
      endedAt: new Date(start + (8 + daysAgo + shift) * MINUTE_MS).toISOString(),
    } as const;
    await answerOf(
      api.POST('/v1/games/{reference}/matches', {
        params: { path: { reference: game.reference } },
        body:
          game.kind === 'single'
            ? { ...played, kind: 'single', difficulty: 1 + (daysAgo % 5) }
            : { ...played, kind: 'multiplayer', region, maxPlayers: 4 },
      }),
    );
  }
}

async function seedConversation(
  api: Api,
  name: string,
  lines: readonly { readonly id: number; readonly text: string }[],
): Promise<void> {
  const [creatorId, ...memberIds] = new Set(lines.map(({ id }) => id));
  if (creatorId === undefined) return;
  const befriend = (id: number, otherId: number): Promise<unknown> =>
    answerOf(api.PUT('/v1/players/{id}/friends/{otherId}', { params: { path: { id, otherId } } }));

  for (const memberId of memberIds) {
    await befriend(creatorId, memberId);
    await befriend(memberId, creatorId);
  }
  const headers = await signIn(api, creatorId);
  const sessions = new Map([[creatorId, headers]]);
  for (const memberId of memberIds) sessions.set(memberId, await signIn(api, memberId));
  const conversation = await answerOf(api.POST('/v1/conversations', { headers, body: { name, memberIds } }));
  const params = { path: { id: conversation.id } };
  for (const { id, text } of lines) {
    await answerOf(
      api.POST('/v1/conversations/{id}/messages', { params, headers: sessions.get(id), body: { text } }),
    );
  }
}
