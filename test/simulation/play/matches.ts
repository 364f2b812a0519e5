import { FREE, RATED } from './fixtures.ts';
import { actAs, activePlayers } from './players.ts';

/** Other clients ban, refund, move and erase their players at any moment. */
const INELIGIBLE = ['player_not_active', 'purchase_required', 'player_in_other_region', 'player_not_found'];

/** Few enough values for ties, and now and then no score. */
const drawScores = (random, ids) =>
  ids.map((playerId) => ({ playerId, score: random.chance(0.05) ? null : random.below(20) * 10 }));
export const byPlayer = (players) =>
  Object.fromEntries(players.map(({ playerId, score }) => [playerId, score]));
export const pathOf = ({ game, number }) => `/games/${game}/matches/${number}`;

export function note({ history, isUpgraded }, facts) {
  const match = { scores: {}, isVoid: false, connection: null, isAnnounced: isUpgraded, ...facts };
  history.matches.push(match);
  return match;
}

async function finish({ server, random }, match) {
  const players = drawScores(random, Object.keys(match.scores).map(Number)).filter(
    ({ score }) => score !== null,
  );
  const body = { state: 'finished', players };
  // A ban or an erasure voids a match that the queue made, if it has not started.
  const refusals = [...INELIGIBLE, ...(match.connection ? ['match_void'] : [])];
  const answer = await server('PUT', `${pathOf(match)}/state`, { body, refusals });
  if (answer.refused) return makeVoid(server, match);
  Object.assign(match.scores, byPlayer(players));
  Object.assign(match, { state: 'finished', endedAt: answer.body.endedAt });
}

export async function makeVoid(send, match) {
  await send('DELETE', pathOf(match));
  match.isVoid = true;
}

/** Among anybody's players, and often the same few, so that finishes contend for them. */
export async function recordMatch(client) {
  const { server, random, history, region } = client;
  const locals = history.players.filter((player) => player.region === region && player.state !== 'erased');
  const chosen = random.some(random.chance(0.3) ? locals.slice(0, 6) : locals, 1 + random.below(4));
  if (locals.length === 0) return;
  const players = drawScores(
    random,
    chosen.map(({ id }) => id),
  );
  const kind = players.length > 1 ? { kind: 'multiplayer', region } : { kind: 'single', difficulty: 1 };
  const game = random.pick(history.games);
  const { body, refused } = await server('POST', `/games/${game}/matches`, {
    body: { ...kind, players, state: 'finished' },
    keyed: true,
    refusals: INELIGIBLE,
  });
  if (refused) return;
  const { number, endedAt } = body;
  note(client, { game, number, endedAt, state: 'finished', scores: byPlayer(players) });
}

export async function runMatch(client) {
  const { server, random, region } = client;
  const locals = activePlayers(client).filter((player) => player.region === region);
  const players = random.some(locals, 3);
  if (players.length < 2) return;
  const body = { kind: 'multiplayer', region, state: 'waiting_for_players' };
  const { number } = (await server('POST', `/games/${FREE}/matches`, { body, keyed: true })).body;
  const match = note(client, { game: FREE, number, state: body.state });
  for (const player of players) {
    await (await actAs(client, player))('PUT', `${pathOf(match)}/players/me`);
    match.scores[player.id] = null;
  }
  await server('PUT', `${pathOf(match)}/state`, { body: { state: 'in_progress' } });
  match.state = 'in_progress';
  const [{ id }, score] = [players[0], random.below(100)];
  await server('PUT', `${pathOf(match)}/players/${id}/score`, { body: { score } });
  match.scores[id] = score;
  await (random.chance(0.1) ? makeVoid(server, match) : finish(client, match));
}

export async function voidFinishedMatch({ admin, random, history }) {
  const match = random.pick(history.matches);
  if (match?.state === 'finished' && !match.isPrivate) await makeVoid(admin, match);
}

export async function queue(client) {
  const player = client.random.pick(activePlayers(client));
  const own = await actAs(client, player);
  player.hasQueued = true;
  const { body } = await own('PUT', `/games/${RATED}/queue/me`, { body: { size: 2 } });
  if (body.match) client.history.tickets.push({ playerId: player.id, number: body.match });
}

/** As a game server: races the others for a match that the queue has made, and plays it. */
export async function hostQueuedMatch(client) {
  const { server, random, uniqueName } = client;
  const open = random.pick(
    (await server('GET', `/games/${RATED}/matches?claimable=true&limit=3`)).body.items,
  );
  if (!open) return;
  const connection = uniqueName();
  const refusals = ['match_claimed', 'match_void'];
  if ((await server('POST', `${pathOf(open)}/claim`, { body: { connection }, refusals })).refused) return;
  const { game, number, state, players } = open;
  await finish(client, note(client, { game, number, state, connection, scores: byPlayer(players) }));
}

export async function readLeaderboard({ server, random, history }) {
  await server('GET', `/games/${random.pick(history.games)}/leaderboard?limit=10`);
}

/** Only early on: a rebuild mends the totals, and would hide what went wrong before it. */
export async function rebuildStatistics({ admin, progress }) {
  if (progress() < 0.25) await admin('POST', '/statistics/refresh', { body: { full: true } });
}
