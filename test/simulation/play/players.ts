import { WrongAnswer } from '../client.ts';
import { PAID, REGIONS } from './fixtures.ts';

/** Well inside an access token's life. */
const RENEW_AFTER_MS = 120_000;

export const activePlayers = ({ players }) => players.filter(({ state }) => state === 'active');

export function notePlayer({ history, players, region, isUpgraded }, { id, username }) {
  const player = {
    id,
    username,
    region,
    regions: [region],
    state: 'active',
    hasQueued: false,
    isAnnounced: isUpgraded,
    purchases: [],
    sanctions: [],
    identities: {},
    saves: {},
    scores: {},
    transactions: [],
  };
  players.push(player);
  history.players.push(player);
  return player;
}

export async function signUp(client) {
  const { server, region, uniqueName } = client;
  const username = uniqueName();
  const body = { username, email: `${username}@example.com`, region };
  const made = await server('POST', '/players', { body, ifRepeated: 'username_taken' });
  notePlayer(
    client,
    made.refused ? (await server('GET', `/players?search=${username}`)).body.items[0] : made.body,
  );
}

export async function move({ admin, random, players }) {
  const player = random.pick(players);
  const region = REGIONS.find((other) => other !== player.region);
  const options = { body: { region }, refusals: ['player_in_unfinished_match'] };
  if ((await admin('PATCH', `/players/${player.id}`, options)).refused) return;
  player.region = region;
  player.regions.push(region);
}

/** The oldest of three, who has the most to lose. */
export async function erase(client) {
  const { admin, as, random, players } = client;
  const [player] = random.some(players, 3).sort((a, b) => a.id - b.id);
  player.erasureSentAt = Date.now();
  await admin('DELETE', `/players/${player.id}`, { ifRepeated: 'player_not_found' });
  Object.assign(player, { state: 'erased', party: undefined });
  players.splice(players.indexOf(player), 1);
  if (!player.identities.device) return;
  const body = { proof: player.identities.device, create: false };
  await as()('POST', '/auth/providers/device', { body, mustRefuse: 'identity_not_found' });
}

/** Sends as this player, who is signed in first if need be. */
export async function actAs({ server, as }, player) {
  if (!player.session || player.session.renewAt < Date.now()) {
    const { body } = await server('POST', `/players/${player.id}/sessions`);
    player.session = { ...body, renewAt: Date.now() + RENEW_AFTER_MS };
  }
  return as(player.session.accessToken);
}

export async function refreshSession(client) {
  const player = client.random.pick(activePlayers(client));
  await actAs(client, player);
  const [{ refreshToken }, startedAt] = [player.session, Date.now()];
  const { body, refused } = await client.as()('POST', '/auth/refresh', {
    body: { refreshToken },
    ifRepeated: 'invalid_refresh_token',
  });
  player.session = refused ? undefined : { ...player.session, ...body };
  if (refused && Date.now() - startedAt < 30_000) throw new WrongAnswer('A prompt repeat ended a session');
}

export async function buyOrRefund(client) {
  const { server, random } = client;
  const { id: playerId, purchases } = random.pick(activePlayers(client));
  const held = purchases.find(({ refunded }) => !refunded);
  if (held) {
    if (random.chance(0.6)) return;
    await server('PUT', `/games/${PAID}/purchases/${held.id}/refund`);
    held.refunded = true;
    return;
  }
  const price = `${random.below(60)}.99`;
  const body = { playerId, price };
  const made = await server('POST', `/games/${PAID}/purchases`, { body, ifRepeated: 'already_purchased' });
  const { id } = made.refused
    ? (await server('GET', `/players/${playerId}/purchases`)).body.items[0]
    : made.body;
  purchases.push({ id, price, refunded: false, isAnnounced: client.isUpgraded });
}

export async function addBadge({ admin, random, history, uniqueName }) {
  const [game, name, threshold] = [
    random.pick(history.games),
    uniqueName(),
    random.below(2 ** (6 + random.below(7))),
  ];
  const body = { name, threshold, imageUrl: 'https://example.com/badge.png' };
  await admin('POST', `/games/${game}/badges`, { body, ifRepeated: 'badge_name_taken' });
  history.badges.push({ game, name, threshold });
}
