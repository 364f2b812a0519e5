import { ok } from '../../../support/http.ts';
import { run } from '../../jobs/fixtures.ts';

const DAY_MS = 86_400_000;

export const daysAgo = (count) => new Date(Date.now() - count * DAY_MS).toISOString().slice(0, 10);

export const NO_PLAY = {
  players: 0,
  newPlayers: 0,
  matches: 0,
  purchases: 0,
  revenue: [],
  returnedNextDay: 0,
  returnedInAWeek: 0,
};

export function dayFixtures({ admin, database }, make) {
  /** A game in which a player can do each thing that counts. */
  async function game(fields) {
    const made = await make.game(fields);
    await ok(admin.post(`${made.path}/boards`, { key: 'top', name: 'Top' }));
    await ok(admin.put(`${made.path}/resources/coins`, { name: 'Coins', kind: 'currency' }));
    return made;
  }

  async function match({ path }, endedAt, ...players) {
    const kind = players.length === 1 ? { kind: 'single', difficulty: 1 } : { region: 'Europe' };
    const seats = players.map(({ id }) => ({ playerId: id, score: 1 }));
    const made = await ok(
      admin.post(`${path}/matches`, { ...kind, state: 'finished', endedAt, players: seats }),
    );
    return { ...made, path: `${path}/matches/${made.number}` };
  }

  const otherPlay = [
    ({ path }, { id }) => ok(admin.post(`${path}/boards/top/scores`, { playerId: id, score: 1 })),
    ({ path }, { id }) => ok(admin.put(`${path}/players/${id}/saves/slot`, { level: 1 })),
    ({ path }, { id }) => ok(admin.post(`${path}/players/${id}/transactions`, { changes: { coins: 1 } })),
  ];

  const runJob = (options) => run(database, { only: ['daily-figures'], ...options });
  const read = async ({ path }, query = '') =>
    (await ok(admin.get(`${path}/statistics/days?${query}`))).items;

  return { game, match, otherPlay, runJob, read };
}
