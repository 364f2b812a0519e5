import { WrongAnswer } from '../client.ts';
import { isBlocked } from '../history.ts';
import { ARCADE, TIMED } from './fixtures.ts';
import { byPlayer, makeVoid, note, pathOf } from './matches.ts';
import { actAs, activePlayers } from './players.ts';

function pickPair(client) {
  const pair = client.random.some(activePlayers(client), 2);
  return pair.length === 2 && !isBlocked(client.history, pair[0].id, pair[1].id) ? pair : undefined;
}

async function startPrivately(client, game, [host, guest]) {
  for (const [player, other] of [
    [host, guest],
    [guest, host],
  ]) {
    await (await actAs(client, player))('PUT', `/players/me/friends/${other.id}`);
    client.history.friendRequests.add(`${player.id} ${other.id}`);
  }
  const body = { players: [{ playerId: guest.id }] };
  return (await (await actAs(client, host))('POST', `/games/${game}/matches`, { body, keyed: true })).body;
}

/**
 * A mode of their own lets the two find each other. But the first may still be waiting for the rated game, and a
 * match there takes them out of this queue.
 */
async function startByQueue(client, pair) {
  const [first, second] = [await actAs(client, pair[0]), await actAs(client, pair[1])];
  const [path, body] = [`/games/${ARCADE}/queue/me`, { size: 2, mode: client.uniqueName() }];
  await first('PUT', path, { body });
  const { match } = (await second('PUT', path, { body })).body;
  if (match) return (await client.server('GET', pathOf({ game: ARCADE, number: match }))).body;
  if (!pair[0].hasQueued)
    throw new WrongAnswer(`The queue did not match players ${pair.map(({ id }) => id)}`);
  await first('GET', path, { mustRefuse: 'not_queued' });
  await second('DELETE', path);
  client.count('matched in another game while waiting');
  return undefined;
}

async function openTable(client) {
  const pair = pickPair(client);
  if (!pair) return undefined;
  const isPrivate = pair[0].region !== pair[1].region || client.random.chance(0.3);
  const started = await (isPrivate ? startPrivately(client, ARCADE, pair) : startByQueue(client, pair));
  if (!started) return undefined;
  const { number, players, turn } = started;
  const facts = {
    game: ARCADE,
    number,
    isPrivate,
    state: 'in_progress',
    scores: byPlayer(players),
    turns: [],
  };
  return { match: note(client, facts), seats: turn.playerId === pair[0].id ? pair : pair.reverse() };
}

/** The server moves for a player who cannot, and sometimes races one who can. Exactly one must win. */
async function takeTurn(client, { match, seats }) {
  const { random, server, uniqueName } = client;
  const [number, player] = [match.turns.length + 1, seats[match.turns.length % 2]];
  const senders = player.state === 'active' ? [await actAs(client, player)] : [];
  if (senders.length === 0 || random.chance(0.2)) senders.push(server);
  const winners = await Promise.all(
    senders.map(async (send) => {
      const body = { number, data: uniqueName() };
      const { refused } = await send('POST', `${pathOf(match)}/turns`, {
        body,
        keyed: true,
        refusals: ['turn_taken'],
      });
      return refused ? [] : { ...body, playerId: player.id };
    }),
  );
  match.turns.push(...winners.flat());
  if (match.turns.length !== number)
    throw new WrongAnswer(`Turn ${number} of ${pathOf(match)} had no single winner`);
}

async function end(client, { match, seats }) {
  const { random, server } = client;
  const present = seats.filter(({ state }) => state === 'active');
  if (present.length === 0) return makeVoid(server, match);
  if (present.length === 1 || random.chance(0.3)) {
    await (await actAs(client, present[0]))('POST', `${pathOf(match)}/resign`);
    const scores = byPlayer(seats.map((seat) => ({ playerId: seat.id, score: Number(seat !== present[0]) })));
    return Object.assign(match, { state: 'finished', scores });
  }
  const players = seats.map(({ id }) => ({ playerId: id, score: random.below(10) }));
  const isDisputed = random.chance(0.2);
  const reports = [players, isDisputed ? players.map((player) => ({ ...player, score: 99 })) : players];
  const senders = [await actAs(client, seats[0]), await actAs(client, seats[1])];
  await Promise.all(
    senders.map((send, seat) => send('PUT', `${pathOf(match)}/result`, { body: { players: reports[seat] } })),
  );
  if (isDisputed) await server('PUT', `${pathOf(match)}/state`, { body: { state: 'finished', players } });
  Object.assign(match, { state: 'finished', scores: byPlayer(players) });
}

/** One step, so that bans, blocks and erasures come between the steps of a match. */
export async function playTurns(client) {
  const table = client.turnTable ?? (await openTable(client));
  client.turnTable = undefined;
  if (!table) return;
  if (table.match.turns.length > 0 && client.random.chance(0.25)) return end(client, table);
  await takeTurn(client, table);
  client.turnTable = table;
}

/** Nobody moves or reads, so it is left to the job to make the first player lose on time. */
export async function walkAway(client) {
  const pair = pickPair(client);
  if (!pair) return;
  const { number } = await startPrivately(client, TIMED, pair);
  const scores = { [pair[0].id]: 0, [pair[1].id]: 1 };
  note(client, { game: TIMED, number, isPrivate: true, state: 'finished', scores, turns: [] });
}
