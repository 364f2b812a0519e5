// Boards' values, ranks and rewards, worked out afresh from the scores.
import { readAll } from '../client.ts';
import { ARCADE, BOARDS, PRIZES, REGIONS } from '../play/fixtures.ts';
import { byKey, differences, livingPlayers, sum } from './compare.ts';
import { standingsOf } from './replay.ts';

const KEEP = { best: (scores) => Math.max(...scores), latest: (scores) => scores.at(-1), sum };

/** The all-time values of the players who are not erased. */
function entriesOf(history) {
  const standings = standingsOf(history).filter(({ game, best }) => game === ARCADE && best !== null);
  const points = new Map(standings.map(({ playerId, points }) => [playerId, points]));
  return livingPlayers(history).flatMap((player) => [
    ...Object.entries(player.scores).map(([board, scores]) => ({
      board,
      player,
      value: KEEP[BOARDS[board].keep](scores.map(({ score }) => score)),
    })),
    ...(points.has(player.id) ? [{ board: 'played', player, value: points.get(player.id) }] : []),
  ]);
}

export async function boardValues({ history, query }) {
  const rows = await query(`
    select b.key || ' of ' || player_id as key, value::int, r.name as region
    from platform.board_entries join platform.boards b on b.id = board_id left join platform.regions r on r.id = region_id
    where period = 'all'`);
  const expected = entriesOf(history).map(({ board, player: { id, state, region }, value }) => [
    `${board} of ${id}`,
    { value, region: state === 'banned' ? null : region },
  ]);
  return differences(expected, byKey(rows));
}

/** No client saw which of two equal values came first, so ties are compared in any order. */
export async function boardRanks({ history, admin }) {
  const entries = entriesOf(history).filter(({ player }) => player.state === 'active');
  const lines = [];
  for (const [board, { order }] of Object.entries(BOARDS)) {
    for (const region of [undefined, ...REGIONS]) {
      const ranked = entries
        .filter((entry) => entry.board === board && (!region || entry.player.region === region))
        .sort((a, b) => (order === 'lowest' ? a.value - b.value : b.value - a.value));
      const rankOf = (value) => 1 + ranked.findIndex((other) => other.value === value);
      const path = `/games/${ARCADE}/boards/${board}/entries${region ? `?region=${region}` : ''}`;
      const listed = await readAll(admin, path);
      lines.push(
        ...differences(
          ranked.map(({ player, value }) => [`${path} player ${player.id}`, { value, rank: rankOf(value) }]),
          listed.map(({ playerId, value, rank }) => [`${path} player ${playerId}`, { value, rank }]),
        ),
        ...(listed.some(({ rank }, row) => rank < listed[row - 1]?.rank) ? [`${path} is out of order`] : []),
      );
    }
  }
  return lines;
}

/**
 * A player's sum in each season that they played. Scores are above zero, so an answer whose value is the score itself
 * began a new season. That season began by `startedBy`, and ended after `endedAfter`.
 */
function seasonSums({ scores: { cup = [] } }) {
  const sums = [];
  for (const { score, sentAt, answeredAt, values } of cup) {
    if (values.season === undefined) continue;
    if (values.season === score || sums.length === 0) sums.push({ value: 0, startedBy: answeredAt });
    Object.assign(sums.at(-1), { value: sums.at(-1).value + score, endedAfter: sentAt });
  }
  return sums;
}

const fits = ({ startsAt, endsAt }, { startedBy, endedAfter }) =>
  startsAt <= startedBy && endsAt > endedAfter;

const readSeasonEntries = (query) =>
  query(`
    select player_id as "playerId", period_key as "seasonId", value::int from platform.board_entries
    where period = 'season' order by (select starts_at from platform.seasons where id = period_key)`);

export async function seasons({ history, query }) {
  const planned = new Map(history.seasons.map((season) => [season.id, season]));
  const sums = new Map(livingPlayers(history).map((player) => [player.id, seasonSums(player)]));
  const entries = await readSeasonEntries(query);
  const closed = new Set(
    (await query('select period_key from platform.closed_periods where is_settled')).map(
      (row) => row.period_key,
    ),
  );
  const lines = differences(
    [...sums].flatMap(([id, own]) => own.map(({ value }) => [`seasons of ${id}`, value])),
    entries.map(({ playerId, value }) => [`seasons of ${playerId}`, value]),
  );
  for (const { playerId, seasonId } of entries) {
    const own = sums.get(playerId)?.shift();
    if (own && !fits(planned.get(seasonId), own))
      lines.push(`player ${playerId} scored in season ${seasonId} at another time`);
    if (!closed.has(seasonId)) lines.push(`season ${seasonId} was not closed`);
  }
  return lines;
}

const mayHaveBeenUnranked = ({ sanctions, erasureSentAt }, from, to) =>
  erasureSentAt <= to ||
  // The job puts a player back on the boards some time after a timed ban.
  sanctions.some(({ kind, sentAt, liftedAt }) => kind === 'ban' && sentAt <= to && !(liftedAt < from));

const wasBannedThroughout = ({ sanctions }, from, to) =>
  sanctions.some(
    ({ kind, answeredAt, until, liftSentAt }) =>
      kind === 'ban' && answeredAt < from && !until && !(liftSentAt <= to),
  );

/**
 * A season pays between its end and the first news of that. Whoever was banned or erased in that time may or may not
 * have held a rank, so each of the others has a best and a worst rank that is fair.
 */
export async function rewards({ history, query }) {
  const players = new Map(history.players.map((player) => [player.id, player]));
  const entries = await readSeasonEntries(query);
  const paid = await query(`
    select period_key as "seasonId", player_id as "playerId", rank
    from platform.paid_rewards join platform.closed_periods c on c.id = closed_period_id order by c.id`);
  const ofErased = history.players
    .filter(({ state }) => state === 'erased')
    .flatMap((player) => seasonSums(player).map((each) => ({ ...each, playerId: player.id })));
  const news = history.deliveries.filter(({ body }) => body.includes('board.period_closed'));
  const lines = [];

  for (const season of history.seasons) {
    const endsAt = new Date(season.endsAt).toISOString();
    const span = [
      season.endsAt,
      news.find(({ body }) => JSON.parse(body).data.endsAt === endsAt)?.at ?? Date.now(),
    ];
    const isUnsure = ({ playerId }) => mayHaveBeenUnranked(players.get(playerId), ...span);
    const own = entries.filter(({ seasonId }) => seasonId === season.id);
    const [sure, possible] = [
      own.filter((each) => !isUnsure(each)),
      [...own, ...ofErased.filter((each) => fits(season, each))],
    ];
    const ranks = new Map(
      paid.filter(({ seasonId }) => seasonId === season.id).map(({ playerId, rank }) => [playerId, rank]),
    );
    for (const entry of own) {
      const [best, worst] = [sure, possible].map(
        (rivals) => 1 + rivals.filter(({ value }) => value > entry.value).length,
      );
      const [rank, who] = [ranks.get(entry.playerId), `season ${season.id}, player ${entry.playerId}`];
      ranks.delete(entry.playerId);
      if (rank === undefined) {
        if (worst <= PRIZES.at(-1).upToRank && !isUnsure(entry))
          lines.push(`${who}: not paid for rank ${worst}`);
      } else if (rank < best || rank > worst)
        lines.push(`${who}: paid for rank ${rank}, and not ${best} to ${worst}`);
      else if (wasBannedThroughout(players.get(entry.playerId), ...span))
        lines.push(`${who}: paid while banned`);
    }
    lines.push(...[...ranks.keys()].map((id) => `season ${season.id}, player ${id}: paid without an entry`));
  }

  const granted = await query(
    `select player_id, changes from platform.transactions where source = 'reward' order by id`,
  );
  return [
    ...lines,
    ...differences(
      paid.map(({ playerId, rank }) => [
        `rewards of ${playerId}`,
        PRIZES.find(({ upToRank }) => rank <= upToRank)?.grants,
      ]),
      granted.map(({ player_id, changes }) => [`rewards of ${player_id}`, changes]),
    ),
  ];
}
