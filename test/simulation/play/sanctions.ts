import { WrongAnswer } from '../client.ts';
import { actAs, activePlayers } from './players.ts';

/** Longer than a request is repeated for, because an end in the past is refused. */
const TIMED_BAN_MS = 60_000;

const latest = ({ sanctions }, kind) => sanctions.findLast((sanction) => sanction.kind === kind);

export function isMuted(player): boolean {
  const mute = latest(player, 'mute');
  return mute !== undefined && !mute.liftedAt;
}

async function impose(player, terms, send) {
  const sanction = { ...terms, sentAt: Date.now() };
  player.sanctions.push(sanction);
  await send();
  sanction.answeredAt = Date.now();
}

async function lift(sanction, send) {
  sanction.liftSentAt = Date.now();
  await send();
  sanction.liftedAt = Date.now();
}

/** Nobody pardons a timed ban. It has to end by itself. */
export function noteLapsedBans(players, now: number): void {
  for (const player of players) {
    if (player.state === 'banned' && latest(player, 'ban').until < now) player.state = 'active';
  }
}

export async function banOrPardon(client) {
  const { admin, random, players, uniqueName, isUpgraded } = client;
  const banned = players.filter((player) => player.state === 'banned' && !latest(player, 'ban').until);
  const player = random.pick(banned.length > players.length / 8 ? banned : activePlayers(client));
  const setState = (body) => () => admin('PUT', `/players/${player.id}/state`, { body });
  if (player.state === 'banned') {
    const ban = Object.assign(latest(player, 'ban'), { isForgettable: !isUpgraded });
    await lift(ban, setState({ state: 'active' }));
    player.state = 'active';
    return;
  }
  const own = await actAs(client, player);
  const [reason, until] = [
    uniqueName(),
    isUpgraded && random.chance(0.2) ? Date.now() + TIMED_BAN_MS : undefined,
  ];
  const body = { state: 'banned', reason, until: until && new Date(until) };
  await impose(player, { kind: 'ban', reason, until }, setState(body));
  Object.assign(player, { state: 'banned', party: undefined });
  const refusal = (await own('GET', '/players/me', { mustRefuse: 'player_banned' })).body;
  if (isUpgraded && refusal.reason !== reason)
    throw new WrongAnswer(`Player ${player.id} was told another reason`);
}

export async function muteOrUnmute({ admin, random, players, uniqueName }) {
  const muted = players.filter(isMuted);
  const player = random.pick(muted.length > players.length / 8 ? muted : players);
  const path = `/players/${player.id}/mute`;
  if (isMuted(player)) return lift(latest(player, 'mute'), () => admin('DELETE', path));
  const reason = uniqueName();
  await impose(player, { kind: 'mute', reason }, () => admin('PUT', path, { body: { reason } }));
}
