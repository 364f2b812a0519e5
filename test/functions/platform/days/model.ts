import { NO_PLAY } from './fixtures.ts';

const after = (day, count) => new Date(Date.parse(day) + count * 86_400_000).toISOString().slice(0, 10);

/** A game's figures for `days`, worked out from `plays` {playerId, day}, `matches` {day} and `purchases` {day, currency, cents}. */
export function figuresOf(days, { plays, matches, purchases }) {
  const played = (id, day) => plays.some((play) => play.playerId === id && play.day === day);
  return days.map((day) => {
    const players = [...new Set(plays.filter((play) => play.day === day).map(({ playerId }) => playerId))];
    const fresh = players.filter((id) => !plays.some((play) => play.playerId === id && play.day < day));
    const sold = purchases.filter((purchase) => purchase.day === day);
    const cents = (currency) =>
      sold.reduce((sum, one) => sum + (one.currency === currency ? one.cents : 0), 0);
    return {
      ...NO_PLAY,
      day,
      players: players.length,
      newPlayers: fresh.length,
      matches: matches.filter((match) => match.day === day).length,
      purchases: sold.length,
      revenue: [...new Set(sold.map(({ currency }) => currency))]
        .sort()
        .map((currency) => ({ currency, amount: (cents(currency) / 100).toFixed(2) })),
      returnedNextDay: fresh.filter((id) => played(id, after(day, 1))).length,
      returnedInAWeek: fresh.filter((id) => [1, 2, 3, 4, 5, 6, 7].some((n) => played(id, after(day, n))))
        .length,
    };
  });
}
