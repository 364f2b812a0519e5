import { ARCADE, BOARDS } from './fixtures.ts';
import { actAs, activePlayers } from './players.ts';

/** Short, so that seasons end and pay by the real clock while scores arrive. */
const SEASON_MS = 2000;

async function planSeason({ admin, history: { seasons }, uniqueName }) {
  const lastEnd = seasons.at(-1)?.endsAt ?? 0;
  if (lastEnd > Date.now() + SEASON_MS / 2) return;
  const startsAt = Math.max(lastEnd, Date.now());
  const season = { startsAt, endsAt: startsAt + SEASON_MS };
  // Before it is sent, so that no other client plans the same time.
  seasons.push(season);
  const body = { name: uniqueName(), startsAt: new Date(startsAt), endsAt: new Date(season.endsAt) };
  season.id = (await admin('POST', `/games/${ARCADE}/seasons`, { body, keyed: true })).body.id;
}

export async function submitScore(client) {
  const { random, server } = client;
  await planSeason(client);
  const player = random.pick(client.players);
  const [board, score] = [random.pick(['best', 'laps', 'cup', 'cup']), 1 + random.below(9)];
  const isActive = player.state === 'active';
  const send = isActive && random.chance(0.7) ? await actAs(client, player) : server;
  const sentAt = Date.now();
  const { body, refused } = await send('POST', `/games/${ARCADE}/boards/${board}/scores`, {
    body: { playerId: player.id, score },
    keyed: true,
    refusals: isActive ? [] : ['player_not_active'],
    // A timed ban may end on the way.
    mustRefuse: !isActive && !player.sanctions.some(({ until }) => until) && 'player_not_active',
  });
  if (refused) return;
  const values = Object.fromEntries(body.periods.map(({ period, value }) => [period, value]));
  player.scores[board] ??= [];
  player.scores[board].push({ score, sentAt, answeredAt: Date.now(), values });
}

export async function readBoard(client) {
  const own = await actAs(client, client.random.pick(activePlayers(client)));
  await own('GET', `/games/${ARCADE}/boards/${client.random.pick(Object.keys(BOARDS))}/entries?limit=10`);
}
