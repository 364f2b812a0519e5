import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { runBackfills } from '../../../../functions/migrate/backfills.ts';
import { readSchemaFiles } from '../../../../schema/files.ts';
import { startApi } from '../../../support/api.ts';
import { times } from '../../../support/crowd.ts';
import { allItems, ok, outcome } from '../../../support/http.ts';
import { platformFixtures } from '../../../support/platform.ts';
import { dayFixtures, daysAgo, NO_PLAY } from './fixtures.ts';
import { figuresOf } from './model.ts';

const api = await startApi();
const { admin, database } = api;
const make = await platformFixtures(api);
const { game: newGame, match, otherPlay, runJob, read } = dayFixtures(api, make);
const backfill = () => runBackfills(database, readSchemaFiles().backfills, new Map());
const MARCH = 'from=2025-03-01&to=2025-03-09';

test('a range includes both ends and its empty days, and is the last 30 days unless given', async () => {
  const game = await make.game();
  const days = async (query) => (await read(game, query)).map(({ day }) => day);
  expect(await read(game)).toEqual(times(30, (index) => ({ day: daysAgo(29 - index), ...NO_PLAY })));
  expect(await days('from=Yesterday&to=')).toEqual([daysAgo(1), daysAgo(0)]);
  expect(await days('to=1970-01-02')).toEqual(['1970-01-01', '1970-01-02']);
  expect(await days('from=9999-12-31')).toEqual(['9999-12-31']);
  expect(await days('from=2022-01-01&to=2025-01-04')).toHaveLength(1100);
  expect(await allItems(admin, `${game.path}/statistics/days?${MARCH}&limit=4`)).toEqual(
    await read(game, MARCH),
  );

  for (const typed of [
    ' 2024-2-29 ',
    '2024/02/29',
    '20240229',
    '29 Feb 2024',
    'february 29th, 2024',
    '2024-03-01T00:30:00+01:00',
  ]) {
    expect(await days(`from=${typed}&to=${typed}`)).toEqual(['2024-02-29']);
  }
  for (const [query, cause] of Object.entries({
    'from=2025-03-02&to=2025-03-01': 'is before from',
    'from=2022-01-01&to=2025-01-05': '1101 days',
    'from=2025-02-29': 'not a day of the calendar',
    'to=0000-01-01': 'not a day of the calendar',
    'from=03/04/2025': 'year first',
  })) {
    const answer = await admin.get(`${game.path}/statistics/days?${query}`);
    expect([answer.status, JSON.stringify(answer.body)]).toEqual([400, expect.stringContaining(cause)]);
  }
  expect(await outcome(admin.get('/v1/games/NOSUCHGAME/statistics/days'))).toBe('404 game_not_found');
});

test('a score, a save, a transaction and a private match count, and a refusal or a purchase does not', async () => {
  const game = await newGame({ clientMatches: true });
  const players = await make.players(6);
  for (const [index, play] of otherPlay.entries()) await play(game, players[index]);
  const [ana, rui, idle] = players.slice(3);
  await ok(ana.put(`/v1/players/me/friends/${rui.id}`));
  await ok(rui.put(`/v1/players/me/friends/${ana.id}`));
  const seats = [{ playerId: ana.id }, { playerId: rui.id }];
  const { number } = await ok(ana.post(`${game.path}/matches`, { players: seats }));
  await ok(rui.post(`${game.path}/matches/${number}/resign`));
  await ok(admin.post(`${game.path}/purchases`, { playerId: idle.id, price: '500.0', currency: 'jpy' }));
  await ok(
    admin.post(`${game.path}/purchases`, { playerId: ana.id, price: '999999999999.125', currency: 'EUR' }),
  );
  const spending = idle.post(`${game.path}/players/me/transactions`, { changes: { coins: -1 } });
  expect(await outcome(spending)).toBe('409 insufficient_balance');

  await ok(admin.post('/v1/statistics/refresh'));
  await runJob();
  const revenue = [
    { currency: 'EUR', amount: '999999999999.125' },
    { currency: 'JPY', amount: '500' },
  ];
  expect(await read(game, 'from=today')).toEqual([
    { ...NO_PLAY, day: daysAgo(0), players: 5, newPlayers: 5, matches: 1, purchases: 2, revenue },
  ]);
});

test.each([1, 2])(
  'a random history (seed %i) gives the figures of an independent calculation',
  async (seed) => {
    let state = seed;
    const below = (count) => {
      state = (state * 48_271) % 2_147_483_647;
      return state % count;
    };
    const games = [await newGame(), await newGame()];
    const players = await make.players(9);
    const days = times(14, (index) => daysAgo(13 - index));
    const all = { plays: [], matches: [], purchases: [] };
    const pick = (list) => list[below(list.length)];
    const drop = (name, isGone) => (all[name] = all[name].filter((one) => !isGone(one)));
    const pastTime = () => `${pick(days.slice(0, -1))}T${pick(['00:00:00', '23:59:59.999'])}Z`;

    async function playMatch(game, player) {
      const seated = [...new Set([player, pick(players)])];
      const { path, endedAt } = await match(game, below(5) ? pastTime() : undefined, ...seated);
      const day = endedAt.slice(0, 10);
      all.matches.push({ game, path, day });
      all.plays.push(...seated.map(({ id }) => ({ game, path, day, playerId: id })));
    }
    async function voidMatch() {
      const { path } = pick(all.matches) ?? {};
      if (!path) return;
      await ok(admin.delete(path));
      drop('matches', (one) => one.path === path);
      drop('plays', (one) => one.path === path && players.some(({ id }) => id === one.playerId));
    }
    async function playOtherwise(game, player) {
      await pick(otherPlay)(game, player);
      all.plays.push({ game, day: daysAgo(0), playerId: player.id });
    }
    async function buyOrRefund(game, { id: playerId }) {
      const owned = all.purchases.find((one) => one.game === game && one.playerId === playerId);
      if (owned) {
        await ok(admin.put(`${game.path}/purchases/${owned.id}/refund`));
        return drop('purchases', (one) => one === owned);
      }
      const [cents, currency, purchasedAt] = [
        10 * below(300),
        pick(['USD', 'EUR']),
        `${days[below(2)]}T12:00:00Z`,
      ];
      const body = { playerId, price: String(cents / 100), currency, purchasedAt };
      const { id } = await ok(admin.post(`${game.path}/purchases`, body));
      all.purchases.push({ game, id, playerId, cents, currency, day: purchasedAt.slice(0, 10) });
    }
    const removeResults = (game, { id }) => ok(admin.delete(`${game.path}/players/${id}/results`));
    const runInPart = () => runJob({ full: below(2) === 0, batchSize: 1 + below(20), steps: 2 });
    const actions = [
      playMatch,
      playMatch,
      playMatch,
      voidMatch,
      playOtherwise,
      buyOrRefund,
      removeResults,
      runInPart,
    ];

    async function check(options) {
      await runJob(options);
      for (const game of games) {
        const own = Object.entries(all).map(([name, list]) => [
          name,
          list.filter((one) => one.game === game),
        ]);
        expect(await read(game, `from=${days[0]}`)).toEqual(figuresOf(days, Object.fromEntries(own)));
      }
    }
    for (let round = 0; round < 3; round++) {
      for (let step = 0; step < 35; step++) await pick(actions)(pick(games), pick(players));
      await ok(admin.delete(`/v1/players/${players.pop().id}`));
      await check();
    }
    await backfill();
    await check();
    await sql`update platform.game_days set players = 9, new_players = 9, matches = 9`.execute(database);
    await sql`update platform.game_day_sales set purchases = 9, amount = 9`.execute(database);
    await check({ full: true, batchSize: 5 });
  },
);

test('history from before the upgrade is counted once, whatever changes before the backfill reaches it', async () => {
  const game = await make.game();
  const [ana, rui, gone] = await make.players(3);
  await match(game, '2025-03-01T10:00:00Z', ana, gone);
  await match(game, '2025-03-08T10:00:00Z', ana, rui);
  const voided = await match(game, '2025-03-02T10:00:00Z', ana, rui);
  const buy = ({ id }) =>
    ok(
      admin.post(`${game.path}/purchases`, { playerId: id, price: '5', purchasedAt: '2025-03-01T09:00:00Z' }),
    );
  const [, refunded] = [await buy(ana), await buy(rui)];
  await ok(admin.delete(`/v1/players/${gone.id}`));
  for (const table of ['player_days', 'erased_player_days', 'match_days', 'purchase_days', 'day_changes']) {
    await sql`delete from ${sql.table(`platform.${table}`)}
      where game_id = platform.game_id(${game.reference})`.execute(database);
  }

  await ok(admin.delete(voided.path));
  await ok(admin.put(`${game.path}/purchases/${refunded.id}/refund`));
  await match(game, '2025-03-09T10:00:00Z', rui);
  for (const full of [false, true]) {
    await backfill();
    await runJob({ full });
    const sales = { purchases: 1, revenue: [{ currency: 'USD', amount: '5.00' }] };
    const played = { ...NO_PLAY, matches: 1 };
    expect(
      (await read(game, MARCH)).filter(({ players, matches }) => players !== 0 || matches !== 0),
    ).toEqual([
      { ...played, day: '2025-03-01', players: 2, newPlayers: 2, returnedInAWeek: 1, ...sales },
      { ...played, day: '2025-03-08', players: 2, newPlayers: 1, returnedNextDay: 1, returnedInAWeek: 1 },
      { ...played, day: '2025-03-09', players: 1 },
    ]);
  }
  const { rows } = await sql`select day from platform.player_days where player_id = ${gone.id}`.execute(
    database,
  );
  expect(rows).toEqual([]);
});

test('every backfill stops at a batch that is not full, rather than chase the rows that keep arriving', async () => {
  const [game, player] = [await make.game(), await make.player()];
  await match(game, undefined, player);
  await ok(admin.post(`${game.path}/purchases`, { playerId: player.id, price: '5' }));
  await make.setState(player, 'banned');

  api.calls.length = 0;
  const names = await backfill();
  expect(api.calls.filter((statement) => statement.includes('as position'))).toHaveLength(names.length);
});

test("a player's export has their days, and a deleted game takes its own along", async () => {
  const [game, player, other] = [await newGame(), await make.player(), await make.player()];
  const exported = async () =>
    (await allItems(player, '/v1/players/me/export')).filter(({ kind }) => kind === 'day_played');
  await otherPlay[0](game, player);
  await runJob();
  await otherPlay[0](game, other);
  expect((await exported()).map(({ data }) => data)).toEqual([
    { game: game.reference, day: daysAgo(0), matches: 0, hasOtherPlay: true },
  ]);
  await ok(admin.delete(game.path));
  await runJob();
  expect(await exported()).toEqual([]);
});

test("lists of matches take dates and times, and a player's list takes a game", async () => {
  const [game, other] = [await make.game(), await make.game()];
  const [ana, rui] = await make.players(2);
  for (const time of ['02T00:00:00', '01T23:59:59.999', '03T23:59:59.999', '04T00:00:00', '02T12:00:00']) {
    await match(game, `2025-03-${time}Z`, ana);
  }
  await ok(admin.delete((await match(game, '2025-03-03T08:00:00Z', rui)).path));
  await match(other, '2025-03-02T12:00:00Z', ana);
  await ok(admin.post(`${game.path}/matches`, { region: 'Europe', players: [{ playerId: ana.id }] }));

  const numbers = async (path, query) =>
    (await allItems(ana, `${path}/matches?limit=2&${query}`)).map(({ number }) => number);
  const range = 'from=2025-03-02&to=3 March 2025';
  expect(await numbers(game.path, range)).toEqual([6, 5, 3, 1]);
  expect(await numbers(game.path, `${range}&state=finished&region=europe`)).toEqual([5, 3, 1]);
  expect(await numbers(game.path, 'to=2025-03-02T01:00:00+01:00')).toEqual([2, 1]);
  expect(await numbers(game.path, 'from=today')).toEqual([7]);
  expect(await numbers((await make.game()).path, range)).toEqual([]);
  expect(await numbers('/v1/players/me', range)).toEqual([1, 5, 3, 1]);
  expect(await numbers('/v1/players/me', `${range}&game=${game.reference.toLowerCase()}`)).toEqual([5, 3, 1]);
  expect(await outcome(rui.get('/v1/players/me/matches?game=NOSUCHGAME'))).toBe('404 game_not_found');
  expect(await outcome(rui.get(`${game.path}/matches?from=today&to=yesterday`))).toBe('400 invalid_request');
});
