import { hasLeft, isBlocked } from '../history.ts';
import { actAs, activePlayers } from './players.ts';
import { isMuted } from './sanctions.ts';

/** Another client may block or erase at any moment. */
const UNREACHABLE = ['blocked', 'player_not_found'];

/** Requests only add up, so those between two clients' players have one outcome in any order. */
export async function befriend(client) {
  const { random, history } = client;
  const player = random.pick(activePlayers(client));
  const other = random.pick(random.chance(0.5) ? client.players : history.players);
  if (other === player) return;
  const own = await actAs(client, player);
  const path = `/players/me/friends/${other.id}`;
  if (client.players.includes(other) && random.chance(0.3)) {
    await own('DELETE', path);
    history.friendRequests.delete(`${player.id} ${other.id}`);
    history.friendRequests.delete(`${other.id} ${player.id}`);
  } else {
    const mustRefuse = client.players.includes(other) && isBlocked(history, player.id, other.id) && 'blocked';
    const { refused } = await own('PUT', path, { refusals: UNREACHABLE, mustRefuse });
    if (!refused) history.friendRequests.add(`${player.id} ${other.id}`);
  }
}

/** Somebody whom the player has met, if there is one. */
function acquaintanceOf({ random, history, players }, player) {
  const conversation = history.conversations.slice(-8).find(({ memberIds }) => memberIds.includes(player.id));
  const ids = [...(player.party?.visitorIds ?? []), conversation?.memberIds[0], random.pick(players).id];
  const id = random.pick(ids.filter((each) => each && each !== player.id));
  return history.players.find((other) => other.id === id);
}

/** Only a block between a client's own players is ever lifted, so the others have one outcome in any order. */
export async function blockOrUnblock(client) {
  const { random, history, players } = client;
  const player = random.pick(activePlayers(client));
  const other = acquaintanceOf(client, player);
  if (!other) return;
  const [own, path] = [await actAs(client, player), `/players/me/blocks/${other.id}`];
  const held = history.blocks.find(
    ({ playerId, otherId, isLifted }) => playerId === player.id && otherId === other.id && !isLifted,
  );
  if (held) {
    if (!players.includes(other)) return;
    await own('DELETE', path);
    held.isLifted = true;
    return;
  }
  const { refused, doubts } = await own('PUT', path, { refusals: ['player_not_found'] });
  if (refused && doubts === 0) return;
  const [at, isInDoubt] = [++history.clock, Boolean(refused)];
  history.blocks.push({ playerId: player.id, otherId: other.id, at, isLifted: false, isInDoubt });
  history.friendRequests.delete(`${player.id} ${other.id}`);
  history.friendRequests.delete(`${other.id} ${player.id}`);
}

export async function startConversation(client) {
  const { random, history, uniqueName } = client;
  const creator = random.pick(activePlayers(client));
  const others = random
    .some(history.players, 12)
    .filter((player) => player !== creator && player.state !== 'erased');
  const body = { name: uniqueName(), memberIds: others.map(({ id }) => id) };
  const own = await actAs(client, creator);
  const at = ++history.clock;
  const options = {
    body,
    keyed: true,
    refusals: UNREACHABLE,
    mustRefuse: isMuted(creator) && 'player_muted',
  };
  const made = await own('POST', '/conversations', options);
  if (made.refused) return;
  const memberIds = [creator.id, ...body.memberIds];
  history.conversations.push({ id: made.body.id, name: body.name, at, memberIds, messages: [] });
}

export async function chat(client) {
  const { random, history, uniqueName } = client;
  const speakersIn = (conversation) =>
    activePlayers(client).filter(
      ({ id }) => conversation.memberIds.includes(id) && !hasLeft(history, conversation, id),
    );
  const conversation = random.pick(
    history.conversations.slice(-8).filter((each) => speakersIn(each).length > 0),
  );
  if (!conversation) return startConversation(client);
  const sender = random.pick(speakersIn(conversation));
  const [own, path, text] = [
    await actAs(client, sender),
    `/conversations/${conversation.id}/messages`,
    uniqueName(),
  ];
  const mustRefuse = isMuted(sender) && 'player_muted';
  const { number } = (await own('POST', path, { body: { text }, keyed: true, mustRefuse })).body;
  if (mustRefuse) return;
  const message = { number, senderId: sender.id, text, deleted: false };
  conversation.messages.push(message);
  if (random.chance(0.95)) return;
  await own('DELETE', `${path}/${number}`);
  message.deleted = true;
}
