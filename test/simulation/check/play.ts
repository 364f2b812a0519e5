// What players keep in a game: saves, turns and balances.
import { createHash } from 'node:crypto';
import { OFFERS } from '../play/fixtures.ts';
import { byKey, differences, livingPlayers } from './compare.ts';

export async function saves({ history, query }) {
  const rows = await query(`
    select player_id || ' ' || key as key, public as "isPublic", version as latest, (
      select json_agg(json_build_array(version, digest) order by version) from (
        select version, encode(sha256(string_agg(bytes, '' order by number)), 'hex') as digest
        from platform.save_pieces where save_id = s.id group by version
      ) kept
    ) as versions from platform.saves s`);
  const digest = (body) => createHash('sha256').update(JSON.stringify(body)).digest('hex');
  const expected = livingPlayers(history).flatMap(({ id, saves }) =>
    Object.entries(saves).map(([key, { isPublic, versions }]) => [
      `${id} ${key}`,
      {
        isPublic,
        latest: versions.at(-1).version,
        versions: versions.map(({ version, body }) => [version, digest(body)]),
      },
    ]),
  );
  return differences(expected, byKey(rows));
}

export async function turns({ history, query }) {
  const rows = await query(`
    select g.reference || ' ' || m.number || ' turn ' || t.number as key, player_id as "playerId", data::json
    from platform.turns t join platform.matches m on m.id = match_id join platform.games g on g.id = game_id`);
  const expected = history.matches.flatMap(({ game, number: match, turns = [] }) =>
    turns.map(({ number, ...rest }) => [`${game} ${match} turn ${number}`, rest]),
  );
  return differences(expected, byKey(rows));
}

/** Rewards come unasked, and have a check of their own. */
export async function ledger({ history, query }) {
  const rows = await query(`
    select id as key, player_id as player, changes, offer from platform.transactions where source <> 'reward'`);
  const players = livingPlayers(history);
  const expected = players.flatMap(({ id: player, transactions }) =>
    transactions.map(({ id, ...rest }) => [id, { player, ...rest }]),
  );
  return [
    ...differences(expected, byKey(rows)),
    ...history.players
      .filter(
        ({ transactions }) => transactions.filter(({ offer }) => offer === 'gift').length > OFFERS.gift.limit,
      )
      .map(({ id }) => `player ${id} passed an offer's limit`),
  ];
}

/** Each is the sum of its ledger, and was never below zero. */
export async function balances({ query }) {
  const [amounts, lines] = [new Map<string, number>(), []];
  for (const { id, player_id, changes } of await query('select * from platform.transactions order by id')) {
    for (const [resource, change] of Object.entries(changes)) {
      const key = `${resource} of ${player_id}`;
      amounts.set(key, (amounts.get(key) ?? 0) + change);
      if (amounts.get(key) < 0) lines.push(`transaction ${id} overdrew ${key}`);
    }
  }
  const rows = await query(`select resource || ' of ' || player_id as key, amount from platform.balances`);
  return [
    ...lines,
    ...differences(
      amounts,
      rows.map(({ key, amount }) => [key, amount]),
    ),
  ];
}
