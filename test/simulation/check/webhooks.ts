import { isDeepStrictEqual } from 'node:util';
import { differences, erasedIds } from './compare.ts';

/** Every request was signed, and every stored event was accepted at least once, as it was stored. */
export async function deliveries({ history, query }) {
  const accepted = new Map(
    history.deliveries.filter(({ isAccepted }) => isAccepted).map(({ id, body }) => [id, JSON.parse(body)]),
  );
  const stored = await query('select message_id as id, type, data from platform.outbox');
  return [
    ...history.deliveries.filter(({ isSigned }) => !isSigned).map(({ id }) => `${id} was not signed`),
    ...stored.flatMap(({ id, type, data }) => {
      const arrival = accepted.get(`msg_${id.replaceAll('-', '')}`);
      if (!arrival) return `${type} ${id} never arrived`;
      return isDeepStrictEqual([arrival.type, arrival.data], [type, data])
        ? []
        : `${type} ${id} arrived changed`;
    }),
  ];
}

const DESCRIBE = {
  'player.created': ({ playerId, username }) => [playerId, username],
  'player.erased': ({ playerId }) => [playerId, true],
  'purchase.recorded': ({ id, playerId, price }) => [id, [playerId, price]],
  'match.finished': ({ game, number, players }) => [
    `${game} ${number}`,
    Object.fromEntries(players.map(({ playerId, score }) => [playerId, score])),
  ],
  'board.period_closed': ({ endsAt }) => [Date.parse(endsAt), true],
};

/** As [key, value, whether it must have arrived]. Erasing a player deletes what was still to be sent about them. */
function factsOf(history, closedSeasonIds) {
  const erased = erasedIds(history);
  return [
    ...history.players.flatMap(({ id, username, isAnnounced, purchases }) => [
      [`player.created ${id}`, username, isAnnounced && !erased.has(id)],
      ...(erased.has(id) ? [[`player.erased ${id}`, true, true]] : []),
      ...purchases.map((each) => [
        `purchase.recorded ${each.id}`,
        [id, each.price],
        each.isAnnounced && !erased.has(id),
      ]),
    ]),
    ...history.matches
      .filter(({ state }) => state === 'finished')
      .map(({ game, number, scores, isAnnounced }) => [
        `match.finished ${game} ${number}`,
        scores,
        isAnnounced,
      ]),
    ...history.seasons
      .filter(({ id }) => closedSeasonIds.has(id))
      .map(({ endsAt }) => [`board.period_closed ${endsAt}`, true, true]),
  ];
}

/** Each thing that happened was told under one `webhook-id`, and nothing else was. */
export async function events({ history, query }) {
  const closed = new Set(
    (await query('select period_key from platform.closed_periods')).map((row) => row.period_key),
  );
  const distinct = new Map(history.deliveries.map(({ id, body }) => [`${id} ${body}`, body]));
  const told = [...distinct.values()].map((body) => {
    const { type, data } = JSON.parse(body);
    const [key, value] = DESCRIBE[type](data);
    return [`${type} ${key}`, value];
  });
  const keys = new Set(told.map(([key]) => key));
  return differences(
    factsOf(history, closed).filter(([key, , isDue]) => isDue || keys.has(key)),
    told,
  );
}
