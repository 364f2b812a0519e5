import { sql } from 'kysely';
import { allItems, ok } from '../../../support/http.ts';

const HOUR = 3_600_000;

/** A zone in which it is about noon, so that no day ends while a test runs. */
function middayZone() {
  const hoursBehind = new Date().getUTCHours() - 12;
  return hoursBehind === 0 ? 'UTC' : `Etc/GMT${hoursBehind > 0 ? '+' : ''}${hoursBehind}`;
}

export const tier = (period, upToRank, coins) => ({ period, upToRank, grants: { coins } });

export function boardFixtures(api, make) {
  let made = 0;

  async function board(game, settings = {}) {
    const body = { key: `board-${++made}`, name: 'Board', timeZone: middayZone(), ...settings };
    const created = await ok(api.admin.post(`${game.path}/boards`, body));
    const path = `${game.path}/boards/${created.key}`;
    const entries = (query = '') => allItems(make.server, `${path}/entries?${query}`);
    return {
      ...created,
      path,
      entries,
      submit: ({ id }, score, details) =>
        make.server.post(`${path}/scores`, { playerId: id, score, details }),
      /** `[rank, player id, value]` for every entry. */
      ranks: async (query) =>
        (await entries(query)).map(({ rank, playerId, value }) => [rank, playerId, value]),
      /** Stands in for days passing. */
      age: (days) =>
        sql`
          update platform.board_entries set period_key = period_key - ${days}
          where period = 'day'
            and board_id = (platform.find_board(platform.game_id(${game.reference}), ${created.key})).id
        `.execute(api.database),
    };
  }

  async function season(game, fromHours, toHours) {
    const [startsAt, endsAt] = [fromHours, toHours].map((hours) => new Date(Date.now() + hours * HOUR));
    const created = await ok(api.admin.post(`${game.path}/seasons`, { name: 'Season', startsAt, endsAt }));
    return { ...created, path: `${game.path}/seasons/${created.id}` };
  }

  /** A game with the currency `coins`, and a way to read how many each player has. */
  async function gameWithCoins() {
    const game = await make.game();
    await ok(api.admin.put(`${game.path}/resources/coins`, { name: 'Coins', kind: 'currency' }));
    const balance = async ({ id }) =>
      (await allItems(make.server, `${game.path}/players/${id}/balances`))[0]?.amount ?? 0;
    return { ...game, coins: (...players) => Promise.all(players.map(balance)) };
  }

  return { board, season, gameWithCoins };
}
