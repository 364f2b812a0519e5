import { expect, test } from 'vitest';
import { startApi } from '../../../support/api.ts';
import { playerLock, queuedBehind, tally, times } from '../../../support/crowd.ts';
import { allItems, ok, outcome, outcomes } from '../../../support/http.ts';
import { startSlowInstance } from '../../../support/overlap.ts';
import { platformFixtures } from '../../../support/platform.ts';
import { run } from '../../jobs/fixtures.ts';
import { FINISHED, seats } from '../matches/bodies.ts';
import { CLIENT_GAME, scoresOf, startTable } from './tables.ts';

const api = await startApi();
const make = await platformFixtures(api);
const { send, overlap } = await startSlowInstance(api);
const game = await make.game(CLIENT_GAME);
const [ana, bo] = await make.players(2);

const start = (players = [ana, bo]) => startTable(api, game, players);
const totalsOf = ({ id }) => allItems(api.admin, `/v1/players/${id}/games`);
const runJob = (name) => run(api.database, { only: [name] });

test('of simultaneous turns one is taken, and the log has no gap', async () => {
  const table = await start();
  for (const number of [1, 2, 3]) {
    const counts = await tally(
      [ana, bo, make.server].flatMap((mover) => times(3, () => table.move(mover, number))),
    );
    expect(counts[201]).toBe(1);
  }
  const repeats = await Promise.all(times(4, () => ok(table.move(bo, 4, {}, { 'Idempotency-Key': 'same' }))));
  const log = await allItems(ana, `${table.path}/turns`);
  expect(repeats).toEqual(times(4, () => log[3]));
  expect(log).toMatchObject([ana, bo, ana, bo].map(({ id }, index) => ({ number: index + 1, playerId: id })));
});

test('a turn that is sent in time but gets the lock after the deadline is refused', async () => {
  const table = await start();
  const endOfWait = `
    create function pg_temp.expire() returns trigger language plpgsql as $$
    begin update platform.turn_states set deadline = clock_timestamp() - interval '1 ms' where match_id = ${table.id}; return null; end $$;
    create temp table commits (n integer);
    create constraint trigger expire after insert on commits initially deferred for each row execute function pg_temp.expire();
    insert into commits values (1)`;
  const answers = await queuedBehind(api, `${table.lock}; ${endOfWait}`, [() => table.move(ana, 1)]);
  expect(await outcomes(answers)).toEqual(['409 match_not_running']);
  expect(scoresOf(await table.read())).toEqual([0, 1]);
  expect(await allItems(ana, `${table.path}/turns`)).toEqual([]);
});

test('a turn that commits after its deadline stands, for a reader and for the job', async () => {
  for (const look of [(table) => table.read(), () => runJob('turn-deadlines')]) {
    const table = await start();
    await table.expire();
    // What a turn leaves behind, not yet committed.
    const turn = `${table.lock}; update platform.turn_states
      set number = 2, player_id = ${bo.id}, deadline = now() + interval '1 hour' where match_id = ${table.id}`;
    await queuedBehind(api, turn, [() => look(table)]);
    expect(await table.read()).toMatchObject({ state: 'in_progress', turn: { number: 2 } });
  }
});

test('readers, jobs and a late resignation together count each missed deadline once', async () => {
  const [late, winner] = await make.players(2);
  const tables = await Promise.all(times(3, () => start([late, winner])));
  for (const table of tables) await table.expire();
  const [matches] = await Promise.all([
    Promise.all(tables.flatMap((table) => [table.read(), table.read(), ok(table.resign(late))])),
    runJob('turn-deadlines'),
    runJob('turn-deadlines'),
  ]);
  expect(new Set(matches.map(({ state, endedBy }) => `${state} ${endedBy}`))).toEqual(
    new Set(['finished deadline']),
  );

  const [first, second] = await make.players(2);
  for (const _ of tables) await make.finishedMatch(game, [first, 0], [second, 1]);
  expect(await totalsOf(winner)).toEqual(await totalsOf(second));
});

test('simultaneous reports finish a match once if they agree, and dispute it if they differ', async () => {
  const [one, other] = await make.players(2);
  const [agreed, disputed] = [await start([one, other]), await start([one, other])];
  await queuedBehind(
    api,
    agreed.lock,
    [one, other, one, other].map((player) => () => ok(agreed.report(player, 3, 1))),
  );
  await queuedBehind(api, disputed.lock, [
    () => ok(disputed.report(one, 1, 0)),
    () => ok(disputed.report(other, 0, 1)),
  ]);
  expect(await disputed.read()).toMatchObject({ state: 'in_progress', disputedAt: expect.any(String) });
  expect(await totalsOf(one)).toMatchObject([{ matches: 1, points: 3 }]);
});

test('of two who resign at once, one loses', async () => {
  const table = await start();
  const answers = await queuedBehind(api, table.lock, [() => table.resign(ana), () => table.resign(bo)]);
  expect(await outcomes(answers)).toEqual(['200', '409 match_not_running']);
  expect(scoresOf(await table.read())).toEqual([0, 1]);
});

test("a resignation that waits for a key's finish changes nothing", async () => {
  const table = await start();
  const finish = send('PUT', `${table.path}/state`, { ...FINISHED, players: seats([ana, 8], [bo, 2]) });
  expect(await overlap(finish, () => outcome(table.resign(ana)))).toBe('409 match_not_running');
  expect(scoresOf(await table.read())).toEqual([8, 2]);
});

test("a key's finish that gets the lock between a resignation and its ratings cannot change the scores", async () => {
  const table = await start();
  const answers = await queuedBehind(api, table.lock, [
    () => table.resign(ana),
    () => make.server.put(`${table.path}/state`, { ...FINISHED, players: seats([ana, 8], [bo, 2]) }),
  ]);
  expect(await outcomes(answers)).toEqual(['200', '409 match_not_running']);
  expect(scoresOf(await table.read())).toEqual([0, 1]);
});

test('a queue request and its simultaneous repeats make one match, and leave nobody waiting', async () => {
  const own = await make.game(CLIENT_GAME);
  const queue = (player) => ok(player.put(`${own.path}/queue/me`, { size: 2 }));
  await queue(ana);
  const answers = await Promise.all(times(4, () => queue(bo)));
  expect(answers).toEqual(times(4, () => ({ state: 'matched', match: 1 })));
});

test('a match is not abandoned while a turn is being taken', async () => {
  const table = await startTable(api, await make.game({ clientMatches: true }), [ana, bo]);
  await table.change(`played_at = now() - interval '2 days'`);
  await overlap(send('POST', `${table.path}/turns`, { number: 1, data: 1 }), () =>
    runJob('abandoned-matches'),
  );
  expect(await table.read()).toMatchObject({ voidedAt: null, turn: { number: 2 } });
});

test('a ban stops a turn that waits for it, and a block a private match', async () => {
  const [host, friend] = await make.players(2);
  await ok(host.put(`/v1/players/me/friends/${friend.id}`));
  await ok(friend.put(`/v1/players/me/friends/${host.id}`));
  const table = await start([host, friend]);
  const answers = await queuedBehind(api, playerLock(host), [
    () => friend.put(`/v1/players/me/blocks/${host.id}`),
    () => host.post(`${game.path}/matches`, { kind: 'multiplayer', players: seats(friend) }),
  ]);
  expect(await outcome(answers[1])).toBe('403 blocked');
  const ban = send('PUT', `/v1/players/${host.id}/state`, { state: 'banned' });
  expect(await overlap(ban, () => outcome(table.move(host, 1)))).toBe('403 player_banned');
});
