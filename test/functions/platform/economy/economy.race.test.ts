import { expect, test } from 'vitest';
import { startApi } from '../../../support/api.ts';
import { playerLock, queuedBehind, tally, times } from '../../../support/crowd.ts';
import { ok, outcome } from '../../../support/http.ts';
import { startSlowInstance } from '../../../support/overlap.ts';
import { platformFixtures } from '../../../support/platform.ts';
import { run } from '../../jobs/fixtures.ts';
import { COINS, economyFixtures } from './fixtures.ts';

const api = await startApi();
const { admin, database } = api;
const make = await platformFixtures(api);
const economy = economyFixtures(api, make);
const { send, overlap } = await startSlowInstance(api);
const [ann, bob] = await make.players(2);
const METRES = { kind: 'counter' };

/** Four of a request, which all start before any can finish. */
const together = async (request) =>
  tally(
    await queuedBehind(
      api,
      playerLock(ann),
      times(4, (index) => () => request(index)),
    ),
  );

test('simultaneous transactions neither overdraw nor pass max, in either order of resources', async () => {
  const game = await economy({ coins: COINS, gems: { ...COINS, max: 3 } });
  await ok(game.give(ann, { coins: 2 }));
  const swap = (index) => game.give(ann, index % 2 ? { coins: -1, gems: 1 } : { gems: 1, coins: -1 });
  expect(await together(swap)).toEqual({ 201: 2, '409 insufficient_balance': 2 });
  expect(await together(() => game.give(ann, { gems: 1 }))).toEqual({ 201: 1, '409 balance_over_max': 3 });
  expect(await game.balances(ann)).toEqual({ coins: 0, gems: 3 });
});

test("an offer's limit, the daily cap and an idempotency key hold", async () => {
  const game = await economy({ coins: { ...COINS, clientGrantsPerDay: 25 } });
  await ok(game.offer('daily', { grants: { coins: 100 }, limit: 1, limitPer: 'day' }));
  const repeat = () =>
    ann.post(`${game.own(ann)}/transactions`, { changes: { coins: -1 } }, { 'Idempotency-Key': 'same' });
  expect(await together(() => game.take(ann, 'daily'))).toEqual({ 201: 1, '409 offer_limit_reached': 3 });
  expect(await together(() => game.change(ann, { coins: 10 }))).toEqual({
    201: 2,
    '409 daily_grants_exceeded': 2,
  });
  expect(await together(repeat)).toEqual({ 201: 4 });
  expect(await game.balances(ann)).toEqual({ coins: 119 });
});

test('a badge that is reached and given at the same moment pays once', async () => {
  const game = await economy({ coins: COINS, metres: METRES });
  const { id } = await ok(game.badge('Far', { counter: 'metres', threshold: 2, grants: { coins: 5 } }));
  const reachOrGive = (index) =>
    index < 3 ? game.give(ann, { metres: 1 }) : admin.put(`/v1/players/${ann.id}/badges/${id}`);
  expect(await together(reachOrGive)).toEqual({ 200: 1, 201: 3 });
  expect(await game.balances(ann)).toEqual({ coins: 5, metres: 3 });
});

test('a badge that is made and handed out while a transaction commits reaches its player', async () => {
  const game = await economy({ coins: COINS, metres: METRES });
  await overlap(send('POST', `${game.own(ann)}/transactions`, { changes: { metres: 9 } }), async () => {
    await ok(game.badge('Far', { counter: 'metres', threshold: 9, grants: { coins: 5 } }));
    await run(database, { only: ['badges'] });
  });
  expect(await game.balances(ann)).toEqual({ coins: 5, metres: 9 });
});

test.each(['badges', 'statistics'])(
  'the %s job and a match that pay one badge do not deadlock',
  async (job) => {
    const game = await economy();
    await make.finishedMatch(game, [ann, 5], [bob, 5]);
    await ok(game.badge('Ace', { threshold: 5, grants: { coins: 5 } }));
    const match = {
      kind: 'single',
      difficulty: 1,
      state: 'finished',
      players: [{ playerId: bob.id, score: 1 }],
    };
    await overlap(
      send('POST', `${game.own(bob)}/transactions`, { changes: { coins: 1 } }),
      () => run(database, { only: [job] }),
      send('POST', `${game.path}/matches`, match),
    );
    expect([await game.balances(ann), await game.balances(bob)]).toEqual([{ coins: 5 }, { coins: 6 }]);
  },
);

test('an offer never names a deleted resource', async () => {
  const game = await economy({ coins: COINS, gems: COINS });
  const priced = (key) => ({ name: 'Sale', price: { [key]: 1 } });
  const deleting = overlap(send('PUT', `${game.path}/offers/a`, priced('coins')), () =>
    admin.delete(`${game.path}/resources/coins`),
  );
  expect(await outcome(deleting)).toBe('409 resource_in_use');
  const putting = overlap(send('DELETE', `${game.path}/resources/gems`), () =>
    game.offer('b', priced('gems')),
  );
  expect(await outcome(putting)).toBe('404 resource_not_found');
});

test.each([
  ['resource', (game) => `${game.path}/resources/gems`, { name: 'Gems', kind: 'item' }],
  ['offer', (game) => `${game.path}/offers/gift`, { name: 'Gift' }],
  ['provider', () => '/v1/providers/forum', { kind: 'custom' }],
])('If-None-Match: * creates one %s and replaces none, until it is deleted', async (noun, pathIn, body) => {
  const path = pathIn(await make.game());
  const create = () => admin.put(path, body, { 'If-None-Match': '*' });
  expect(await tally(times(4, create))).toEqual({ 200: 1, [`412 ${noun}_exists`]: 3 });
  await ok(admin.put(path, body));
  await ok(admin.delete(path));
  await ok(create());
});
