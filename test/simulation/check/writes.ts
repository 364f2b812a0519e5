// Every acknowledged write is there once, and nothing else is.
import { hasLeft, isBlocked } from '../history.ts';
import { RATED } from '../play/fixtures.ts';
import { byKey, differences, erasedIds, sum } from './compare.ts';

export async function players({ history, query }) {
  const rows = await query(`
    select p.id as key, username, r.name as region, state
    from platform.players p join platform.regions r on r.id = region_id`);
  return differences(
    history.players.map(({ id, username, region, state }) => [
      id,
      state === 'erased' ? { username: null, region, state: 'inactive' } : { username, region, state },
    ]),
    byKey(rows),
  );
}

export async function purchases({ history, query }) {
  const rows = await query(`
    select id as key, player_id as player, price, refunded_at is not null as refunded from platform.purchases`);
  return differences(
    history.players.flatMap(({ id: player, purchases }) =>
      purchases.map(({ id, price, refunded }) => [id, { player, price, refunded }]),
    ),
    byKey(rows),
  );
}

const readMatches = (query) =>
  query(`
    select g.reference as game, number, state, voided_at is not null as "isVoid", connection,
      (select coalesce(json_object_agg(player_id, score), '{}') from platform.match_players where match_id = m.id) as scores
    from platform.matches m join platform.games g on g.id = game_id`);

/** The queue made it, and no client has touched it yet. */
const awaitsHost = ({ game, state, isVoid, connection }) =>
  game === RATED && state === 'to_be_started' && !isVoid && connection === null;

/** The queue made it, and a ban or an erasure then took a player out of it. */
const lostAPlayer = ({ game, state, isVoid, scores }) =>
  game === RATED && state === 'to_be_started' && isVoid && Object.keys(scores).length < 2;

export async function matches({ history, query }) {
  const entry = ({ game, number, state, isVoid, connection, scores }) => [
    `${game} ${number}`,
    { state, isVoid, connection, scores },
  ];
  const all = await readMatches(query);
  const broken = new Set(all.filter(lostAPlayer).map(({ number }) => number));
  const expected = history.matches.filter(
    ({ game, number, isVoid }) => !(game === RATED && isVoid && broken.has(number)),
  );
  const stored = all.filter((match) => !awaitsHost(match) && !lostAPlayer(match));
  return differences(expected.map(entry), stored.map(entry));
}

export async function queue({ history, query }) {
  const all = await readMatches(query);
  const broken = new Set(all.filter(lostAPlayer).map(({ number }) => number));
  const queuers = history.players.filter(({ hasQueued }) => hasQueued);
  const removals = sum(
    queuers.map(
      ({ sanctions, state }) =>
        sanctions.filter(({ kind }) => kind === 'ban').length + Number(state === 'erased'),
    ),
  );
  const made = all.filter((match) => !lostAPlayer(match) && (awaitsHost(match) || match.connection !== null));
  const rosters = new Map(made.map(({ number, scores }) => [number, Object.keys(scores).map(Number)]));
  const regions = new Map(queuers.map(({ id, regions }) => [id, regions]));
  const isFairPair = ([a, b, ...more]) =>
    regions.get(a)?.some((region) => regions.get(b)?.includes(region)) && more.length === 0;
  const waiting = made.filter(awaitsHost).flatMap(({ number }) => rosters.get(number));
  return [
    ...(broken.size > removals
      ? [`${broken.size} matches lost a player, after ${removals} bans and erasures`]
      : []),
    ...[...rosters]
      .filter(([, ids]) => !isFairPair(ids))
      .map(([number, ids]) => `match ${number} seats ${ids}`),
    ...history.tickets
      .filter(({ playerId, number }) => !broken.has(number) && !rosters.get(number)?.includes(playerId))
      .map(({ playerId, number }) => `player ${playerId} was promised match ${number}`),
    ...waiting
      .filter((id, index) => waiting.indexOf(id) < index)
      .map((id) => `player ${id} awaits two matches`),
  ];
}

export async function friends({ history, query }) {
  const [{ friendRequests }, erased] = [history, erasedIds(history)];
  const expected = [...friendRequests].flatMap((pair) => {
    const [a, b] = pair.split(' ').map(Number);
    if (erased.has(a) || erased.has(b) || isBlocked(history, a, b)) return [];
    const reverse = pair.split(' ').reverse().join(' ');
    if (friendRequests.has(reverse)) return [[pair, { state: 'friends' }]];
    return [
      [pair, { state: 'sent' }],
      [reverse, { state: 'received' }],
    ];
  });
  const rows = await query(`select player_id || ' ' || other_id as key, state from platform.friendships`);
  return differences(expected, byKey(rows));
}

export async function blocks({ history, query }) {
  const erased = erasedIds(history);
  const expected = history.blocks
    .filter(({ playerId, otherId, isLifted }) => !isLifted && !erased.has(playerId) && !erased.has(otherId))
    .map(({ playerId, otherId }) => [`${playerId} blocks ${otherId}`, {}]);
  const rows = await query(`select player_id || ' blocks ' || other_id as key from platform.blocks`);
  return differences(expected, byKey(rows));
}

export async function conversations({ history, query }) {
  const rows = await query(`
    select id as key, name, (
      select coalesce(json_agg(player_id order by player_id), '[]') from platform.conversation_members where conversation_id = id
    ) as members from platform.conversations`);
  const [stored, erased] = [new Map(byKey(rows)), erasedIds(history)];
  const expected = history.conversations.map((conversation) => {
    const { id, name, memberIds } = conversation;
    const members = memberIds.filter((member) => {
      const block = hasLeft(history, conversation, member);
      return !erased.has(member) && (block?.isInDoubt ? stored.get(id)?.members.includes(member) : !block);
    });
    return [id, { name, members: members.sort((a, b) => a - b) }];
  });
  return differences(expected, stored);
}

export async function messages({ history, query }) {
  const rows = await query(`
    select conversation_id || ' ' || number as key, sender_id as "senderId", text, deleted_at is not null as deleted
    from platform.messages`);
  const erased = erasedIds(history);
  return differences(
    history.conversations.flatMap(({ id, messages }) =>
      messages.map(({ number, ...rest }) => [
        `${id} ${number}`,
        erased.has(rest.senderId) ? { ...rest, senderId: null, text: null } : rest,
      ]),
    ),
    byKey(rows),
  );
}

export async function numbers({ query }) {
  const gaps = (table, owner) => `
    select '${table} of ' || ${owner} || ' skip a number' as line from platform.${table}
    group by ${owner} having min(number) <> 1 or max(number) <> count(*)`;
  const rows = await query(`${gaps('matches', 'game_id')} union all ${gaps('messages', 'conversation_id')}`);
  return rows.map(({ line }) => line);
}
