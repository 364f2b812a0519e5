// Daily figures, summed over the days, because a run may pass midnight.
import { ARCADE, PAID } from '../play/fixtures.ts';
import { byKey, differences, erasedIds, sum } from './compare.ts';

const counted = ({ matches }) => matches.filter(({ state, isVoid }) => state === 'finished' && !isVoid);

export async function dailyTotals({ history, query }) {
  const rows = await query(`
    select 'matches of ' || reference as key, sum(matches)::int as total
    from platform.game_days join platform.games on id = game_id group by reference
    union all
    select figure || ' of ' || reference, sum(total)::int from platform.game_day_sales join platform.games on id = game_id,
      lateral (values ('purchases', purchases), ('cents', amount * 100)) figures (figure, total)
    group by figure, reference`);
  const sales = history.players.flatMap(({ purchases }) => purchases).filter(({ refunded }) => !refunded);
  const matches = counted(history);
  const expected = [
    ...[...new Set(matches.map(({ game }) => game))].map((game) => [
      `matches of ${game}`,
      { total: matches.filter((match) => match.game === game).length },
    ]),
    [`purchases of ${PAID}`, { total: sales.length }],
    [`cents of ${PAID}`, { total: sum(sales.map(({ price }) => Math.round(price * 100))) }],
  ];
  const isNotZero = ([, { total }]) => total !== 0;
  return differences(expected.filter(isNotZero), byKey(rows).filter(isNotZero));
}

/** Everybody who played a game was new in it once. What erased players add is stored apart, and taken off here. */
export async function dailyPlayers({ history, query }) {
  const rows = await query(`
    select reference as key, sum(d.new_players - coalesce(e.new_players, 0))::int as players
    from platform.game_days d join platform.games on id = game_id left join platform.erased_player_days e using (game_id, day)
    group by reference having sum(d.new_players - coalesce(e.new_players, 0)) <> 0`);
  const [erased, byGame] = [erasedIds(history), new Map()];
  const add = (game, id) => erased.has(id) || byGame.set(game, (byGame.get(game) ?? new Set()).add(id));
  for (const { game, scores } of counted(history))
    for (const id of Object.keys(scores)) add(game, Number(id));
  for (const { id, scores, transactions, hasSaved } of history.players) {
    if (hasSaved || transactions.length > 0 || Object.keys(scores).length > 0) add(ARCADE, id);
  }
  return differences(
    [...byGame].map(([game, ids]) => [game, { players: ids.size }]),
    byKey(rows),
  );
}
