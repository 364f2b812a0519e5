import { createHash } from 'node:crypto';
import { isBlocked } from '../history.ts';
import { byKey, differences, livingPlayers } from './compare.ts';

export async function identities({ history, query }) {
  const rows = await query(
    `select player_id || ' ' || provider as key, subject_key as subject from platform.identities`,
  );
  const stored = (provider, text) =>
    provider === 'device' ? createHash('sha256').update(text).digest('base64url') : text;
  const expected = livingPlayers(history).flatMap(({ id, identities }) =>
    Object.entries(identities).map(([provider, text]) => [
      `${id} ${provider}`,
      { subject: stored(provider, text) },
    ]),
  );
  return differences(expected, byKey(rows));
}

/** Each player's history, in order. Timed bans have all ended by now, and an erasure removes only the reasons. */
export async function sanctions({ history, query }) {
  const rows = await query(`
    select player_id, kind, reason, is_open as "isOpen", lifted_at is not null as "isLifted"
    from platform.sanctions order by id`);
  const players = new Map(history.players.map((player) => [player.id, player]));
  const isComparable = ({ state, sanctions }) =>
    state !== 'erased' || !sanctions.some(({ isForgettable }) => isForgettable);
  const forgettable = new Set(
    history.players.flatMap(({ sanctions }) =>
      sanctions.filter(({ isForgettable }) => isForgettable).map(({ reason }) => reason),
    ),
  );
  const expected = history.players.filter(isComparable).flatMap(({ id, state, sanctions }) =>
    sanctions
      .filter(({ isForgettable }) => !isForgettable)
      .map(({ kind, reason, until, liftedAt }) => [
        `${kind} of ${id}`,
        {
          reason: state === 'erased' ? null : reason,
          isOpen: !until && !liftedAt,
          isLifted: Boolean(liftedAt),
        },
      ]),
  );
  const found = rows
    .filter(({ player_id, reason }) => isComparable(players.get(player_id)) && !forgettable.has(reason))
    .map(({ player_id, kind, ...rest }) => [`${kind} of ${player_id}`, rest]);
  return differences(expected, found);
}

/** Nothing is left of an erased player where the docs say that it goes. */
export async function erasure({ query }) {
  const tables = `
    identities saves save_pieces deleted_saves board_entries board_scores paid_rewards balances transactions offer_uses
    party_members queue_tickets friendships blocks conversation_members player_days`;
  const erased = 'select id from platform.players where erased_at is not null';
  const leftIn = (table) => `select distinct 'erased player ' || player_id || ' is in ${table}' as line
    from platform.${table} where player_id in (${erased})`;
  const rows = await query(tables.trim().split(/\s+/).map(leftIn).join(' union all '));
  return rows.map(({ line }) => line);
}

/** Which of two members a block turned out depends on who led the party at that moment, which no client saw. */
export async function parties({ history, query }) {
  const members = await query('select player_id as key, party_id as party from platform.party_members');
  const empty = await query(
    'select id from platform.parties where id not in (select party_id from platform.party_members)',
  );
  const stored = new Set(members.map(({ key }) => key));
  const mayBeOut = ({ id, party: { visitorIds } }) =>
    history.blocks.some(
      ({ playerId, otherId }) =>
        (playerId === id && visitorIds.has(otherId)) || (otherId === id && visitorIds.has(playerId)),
    );
  const expected = history.players
    .filter((player) => player.party && (stored.has(player.id) || !mayBeOut(player)))
    .map(({ id, party }) => [id, { party: party.id }]);
  return [
    ...differences(expected, byKey(members)),
    ...empty.map(({ id }) => `party ${id} has no members`),
    ...members.flatMap((a) =>
      members
        .filter((b) => a.party === b.party && a.key < b.key && isBlocked(history, a.key, b.key))
        .map((b) => `players ${a.key} and ${b.key} share a party despite a block`),
    ),
  ];
}
