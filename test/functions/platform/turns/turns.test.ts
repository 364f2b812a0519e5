import { sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import { startApi } from '../../../support/api.ts';
import { allItems, ok, outcome } from '../../../support/http.ts';
import { platformFixtures } from '../../../support/platform.ts';
import { connect } from '../../../support/sockets.ts';
import { run } from '../../jobs/fixtures.ts';
import { FINISHED, multiplayer, openMatch, seats } from '../matches/bodies.ts';
import { CLIENT_GAME, scoresOf, startTable, tableAt } from './tables.ts';

const api = await startApi();
const { admin } = api;
const make = await platformFixtures(api);
const { server } = make;
const support = await make.key('support');
const game = await make.game(CLIENT_GAME);
const [ana, bo, cy, di] = await make.players(4);

const start = (players = [ana, bo], teams = []) => startTable(api, game, players, teams);
const numbersIn = async (client, path) => (await allItems(client, path)).map(({ number }) => number);
const typesOf = async (socket) => (await socket.received()).map(({ type }) => type);
const runJobs = (...only) => run(api.database, { only });

async function totalsIn({ reference }, { id }) {
  return (await allItems(admin, `/v1/players/${id}/games`)).find((totals) => totals.game === reference);
}

describe('turns', () => {
  test('seats move in order, unless a turn names who is next, and only the player to move extends the log', async () => {
    const table = await start([bo, ana, cy]);
    const { turn, startedAt } = await table.read();
    expect(turn).toMatchObject({ number: 1, playerId: bo.id });
    expect(Math.round((Date.parse(turn.deadline) - Date.parse(startedAt)) / 60_000)).toBe(10);
    expect(await outcome(table.move(ana, 1))).toBe('409 not_your_turn');
    expect(await outcome(table.move(bo, 2))).toBe('409 not_your_turn');
    expect(await outcome(table.move(di, 1))).toBe('403 not_match_player');
    expect(await outcome(table.move(bo, 1, { nextPlayerId: di.id }))).toBe('409 player_not_in_match');
    await ok(table.move(bo, 1));
    expect(await outcome(table.move(ana, 1))).toBe('409 turn_taken');
    await ok(table.move(ana, 2, { nextPlayerId: 'me' }));
    await ok(table.move(server, 3));
    await ok(table.move(cy, 4));

    const log = await allItems(cy, `${table.path}/turns`);
    expect(log.map(({ playerId }) => playerId)).toEqual([bo.id, ana.id, ana.id, cy.id]);
    expect(await numbersIn(support, `${table.path}/turns?after=1&limit=2`)).toEqual([2, 3, 4]);
    expect(await outcome(di.get(`${table.path}/turns?after=9`))).toBe('403 not_match_player');
    const [running] = await allItems(bo, '/v1/players/me/matches?state=in_progress');
    expect(running).toMatchObject({ number: table.number, turn: { number: 5, playerId: bo.id } });
  });

  test('data comes back as sent: in the answer, its repeat, the log and the frame', async () => {
    const table = await start();
    const socket = await connect(bo);
    const own = JSON.parse('{"z": "", "playerId": "me", "snake_at": " 1 ", "__proto__": [0.1, null]}');
    for (const [index, data] of [own, null, '', '{"a":1}', false, '😀'.repeat(4095)].entries()) {
      const number = index + 1;
      const send = () =>
        ok(table.move(ana, number, { data, nextPlayerId: ana.id }, { 'Idempotency-Key': `${number}` }));
      const taken = await send();
      expect(JSON.stringify(taken.data)).toBe(JSON.stringify(data));
      expect(await send()).toEqual(taken);
      expect(await allItems(bo, `${table.path}/turns?after=${index}`)).toEqual([taken]);
      const next = (await table.read()).turn;
      const frame = {
        type: 'turn.taken',
        data: { ...taken, game: game.reference, match: table.number, next },
      };
      expect(await socket.received()).toEqual([frame]);
    }
    await ok(table.move(ana, 7, { data: Array(2000).fill(1e300) }));
    const [{ data: frame }] = await socket.received();
    expect([frame.number, 'data' in frame]).toEqual([7, false]);
    const exported = (await allItems(ana, '/v1/players/me/export')).filter(({ kind }) => kind === 'turn');
    expect(JSON.parse(exported.at(-1).data.data)).toEqual(Array(2000).fill(1e300));

    for (const data of [undefined, 'x'.repeat(16_383), 2 ** 60]) {
      expect(await outcome(table.move(bo, 8, { data }))).toBe('400 invalid_request');
    }
    expect(await outcome(bo.post(`${table.path}/turns`, '{"number": 8, "data": 1e999}'))).toBe(
      '400 invalid_request',
    );
  });

  test('a page of the largest turns ends early, and the last turn that a match may have disputes it', async () => {
    const table = await start();
    const data = JSON.stringify('"'.repeat(8191));
    await sql`
      insert into platform.turns select ${sql.raw(table.id)}, n, ${ana.id}, ${data}, now() from generate_series(1, 40) n
    `.execute(api.database);
    expect(await numbersIn(bo, `${table.path}/turns?limit=100`)).toHaveLength(40);
    await table.change('number = 10000');
    await ok(table.move(ana, 10_000));
    expect(await outcome(table.move(bo, 10_001))).toBe('409 match_disputed');
  });

  test('in a game with a server, only a key opens the log, and players report nothing', async () => {
    const table = await startTable(api, await make.game(), [ana, bo]);
    expect((await table.read()).turn).toBeNull();
    expect(await outcome(table.move(ana, 1))).toBe('403 match_has_no_turns');
    await ok(table.move(server, 1));
    await ok(table.move(bo, 2));
    expect(await outcome(table.report(ana, 1, 0))).toBe('403 match_needs_server');
    await ok(server.delete(table.path));
    expect((await table.read()).turn).toBeNull();
    expect(await outcome(table.move(ana, 3))).toBe('409 match_void');
  });

  test('a match that a server makes tells its players, and so does a seat that it adds', async () => {
    const [first, second] = [await connect(ana), await connect(bo)];
    const path = await openMatch(server, game, multiplayer([ana], { mode: 'Duel' }));
    expect([await typesOf(first), await typesOf(second)]).toEqual([['match.found'], []]);
    expect(await ok(server.put(`${path}/players/${bo.id}`))).toMatchObject({ mode: 'duel', turn: null });
    expect([await typesOf(first), await typesOf(second)]).toEqual([[], ['match.found']]);
    expect((await ok(server.put(`${path}/state`, { state: 'in_progress' }))).turn.playerId).toBe(ana.id);
  });
});

describe('queueing again after a match that started at once', () => {
  async function matched() {
    const own = await make.game(CLIENT_GAME);
    const ticket = `${own.path}/queue/me`;
    const queue = async (player, fields) => (await ok(player.put(ticket, { size: 2, ...fields }))).match;
    await queue(ana);
    await queue(bo);
    return { ticket, queue, table: tableAt(api, `${own.path}/matches/1`, [ana, bo]) };
  }

  test('a retry gives the same match, also after the opponent has moved', async () => {
    const { queue, table } = await matched();
    expect([await queue(ana), await queue(bo)]).toEqual([1, 1]);
    await ok(table.move(ana, 1));
    expect([await queue(bo), await queue(ana)]).toEqual([1, null]);
  });

  test.each([
    ['a DELETE', ({ ticket }) => ok(bo.delete(ticket))],
    ['a report', ({ table }) => ok(table.report(bo, 0, 0))],
    ['the end of the match', ({ table }) => ok(table.resign(ana))],
    ['a missed deadline', ({ table }) => table.expire()],
    ['asking for another mode', ({ queue }) => queue(bo, { mode: 'other' })],
    [
      'a minute',
      ({ table }) =>
        sql
          .raw(
            `update platform.matches set created_at = now() - interval '61 seconds' where id = ${table.id}`,
          )
          .execute(api.database),
    ],
  ])('the player waits for another after %s', async (_, act) => {
    const match = await matched();
    await act(match);
    expect(await match.queue(bo)).toBeNull();
  });
});

describe('results', () => {
  test('one player of each side agrees, in any order, and the match counts once', async () => {
    const own = await make.game(CLIENT_GAME);
    const table = await startTable(api, own, [ana, bo, cy, di], [1, 2, 1, 2]);
    expect(await outcome(table.report(ana, 5, 2, 5))).toBe('409 result_incomplete');
    await ok(table.report(ana, 5, 2, 5, 2));
    expect((await ok(table.report(cy, 5, 2, 5, 2))).state).toBe('in_progress');
    const finished = await ok(
      bo.put(`${table.path}/result`, { players: seats([di, 2], [cy, 5], [bo, 2], [ana, 5]) }),
    );
    expect(finished).toMatchObject({ state: 'finished', endedBy: 'agreement', turn: null, disputedAt: null });
    expect(await ok(table.report(di, 5, 2, 5, 2))).toEqual(finished);
    expect(await outcome(table.report(di, 0, 9, 0, 9))).toBe('409 match_not_running');
    expect(await outcome(table.resign(ana))).toBe('409 match_not_running');
    const [winner, loser] = [await totalsIn(own, cy), await totalsIn(own, di)];
    expect(winner).toMatchObject({ matches: 1, points: 5 });
    expect(winner.rating).toBeGreaterThan(loser.rating);
  });

  test('a dispute counts for nothing, has no deadline, and waits for a key', async () => {
    const own = await make.game({ ...CLIENT_GAME, abandonAfterHours: 1 });
    const table = await startTable(api, own, [ana, bo]);
    const socket = await connect(ana);
    const settle = () =>
      support.put(`${table.path}/state`, { ...FINISHED, players: seats([ana, 3], [bo, 0]) });
    expect(await outcome(settle())).toBe('403 match_not_disputed');
    await ok(table.report(ana, 1, 0));
    const disputed = await ok(table.report(bo, 0, 1));
    expect(disputed).toMatchObject({ state: 'in_progress', turn: null, disputedAt: expect.any(String) });
    expect(await typesOf(socket)).toEqual(['match.reported', 'match.reported', 'match.disputed']);
    for (const action of [table.report(bo, 1, 0), table.resign(bo), table.move(ana, 1)]) {
      expect(await outcome(action)).toBe('409 match_disputed');
    }
    await table.change(`played_at = now() - interval '9 days'`);
    await runJobs('abandoned-matches', 'turn-deadlines');
    expect(await allItems(support, `${own.path}/matches?disputed=true`)).toEqual([disputed]);
    expect(await allItems(support, '/v1/disputes')).toContainEqual(disputed);
    expect(await totalsIn(own, ana)).toBeUndefined();
    expect(await allItems(support, `${table.path}/result`)).toMatchObject([
      { playerId: ana.id, players: seats([ana, 1], [bo, 0]) },
      { playerId: bo.id, players: seats([ana, 0], [bo, 1]) },
    ]);

    expect(await ok(settle())).toMatchObject({ state: 'finished', endedBy: 'key' });
    expect((await totalsIn(own, ana)).rating).toBeGreaterThan(1000);
    expect(await allItems(support, `${own.path}/matches?disputed=true`)).toEqual([]);
    expect((await allItems(support, '/v1/disputes')).map(({ game }) => game)).not.toContain(own.reference);
    const logged = (await allItems(admin, '/v1/audit')).filter(({ action }) => action === 'setMatchState');
    expect(logged).toHaveLength(1);
  });

  test.each([
    { reporter: 'waiting', report: [3, 7], final: [3, 7] },
    { reporter: 'to move', report: [7, 3], final: [7, 3] },
    { reporter: 'to move', report: [4, 4], final: [4, 0] },
    { reporter: 'to move', report: [1, -500], final: [1, 0] },
    { reporter: 'to move', report: [-2, -2], final: [-2, null] },
  ])('silence loses when the side $reporter reports $report', async ({ reporter, report, final }) => {
    const table = await start();
    await ok(table.report(reporter === 'waiting' ? bo : ana, ...report));
    await table.expire();
    const match = await table.read();
    expect([match.state, match.endedBy, scoresOf(match)]).toEqual(['finished', 'deadline', final]);
  });

  test('a report gives the others a whole turn to answer, but only once', async () => {
    const table = await start();
    const secondsLeft = ({ turn }) => (Date.parse(turn.deadline) - Date.now()) / 1000;
    await table.change(`deadline = now() + interval '100 seconds'`);
    expect(secondsLeft(await ok(table.report(ana, 1, 0)))).toBeGreaterThan(300);
    await table.change(`deadline = now() + interval '100 seconds'`);
    expect(secondsLeft(await ok(table.report(ana, 2, 0)))).toBeLessThan(300);
  });

  test('a player who is out of turns may report, but not keep changing the report', async () => {
    const restless = await make.player();
    const table = await start([restless, bo]);
    await ok(table.move(restless, 1));
    await sql`update platform.quota_usage set used = 50000 where player_id = ${restless.id}`.execute(
      api.database,
    );
    await ok(table.report(restless, 1, 0));
    await ok(table.report(restless, 1, 0));
    expect(await outcome(table.report(restless, 2, 0))).toBe('429 too_many_turns');
  });

  test('an early report does not beat a side that plays on', async () => {
    const waited = await start();
    await ok(waited.report(bo, 0, 1));
    await ok(waited.move(ana, 1));
    await waited.expire();
    expect(await numbersIn(server, `${game.path}/matches?disputed=true`)).toContain(waited.number);

    const withdrawn = await start();
    await ok(withdrawn.report(ana, 1, 0));
    await ok(withdrawn.move(ana, 1));
    expect(await ok(withdrawn.report(bo, 0, 1))).toMatchObject({ state: 'in_progress', disputedAt: null });
  });

  test('a loser who keeps the move cannot hold the winner for ever', async () => {
    const table = await start();
    await ok(table.report(bo, 0, 1));
    await ok(table.move(ana, 1, { nextPlayerId: ana.id }));
    expect((await ok(table.report(bo, 0, 1))).disputedAt).not.toBeNull();
  });
});

describe('resigning and deadlines', () => {
  test('a resignation loses for the whole team, and may be repeated', async () => {
    const table = await start([ana, bo, cy, di], [1, 2, 1, 2]);
    const match = await ok(table.resign(di));
    expect([match.state, match.endedBy, scoresOf(match)]).toEqual(['finished', 'resignation', [1, 0, 1, 0]]);
    expect(await ok(table.resign(di))).toEqual(match);
  });

  test('with more than two sides the others play on, and those who forfeit place last', async () => {
    const table = await start([ana, bo, cy, di]);
    expect((await ok(table.resign(bo))).turn).toMatchObject({ number: 1, playerId: ana.id });
    await table.expire();
    expect(await outcome(table.move(ana, 1))).toBe('409 not_your_turn');
    expect(await outcome(table.move(cy, 1, { nextPlayerId: bo.id }))).toBe('409 player_forfeited');
    await ok(table.move(cy, 1));
    await ok(table.move(di, 2));
    expect((await table.read()).turn.playerId).toBe(cy.id);
    expect(await outcome(table.report(ana, 9, 0, 0, 0))).toBe('409 player_forfeited');
    await ok(table.report(cy, 9, 0, 2, 3));
    const match = await ok(di.put(`${table.path}/result`, { players: seats([cy, 2], [di, 3]) }));
    expect(scoresOf(match)).toEqual([0, 0, 2, 3]);
  });

  test('every list shows a missed deadline before the job has run', async () => {
    const own = await make.game(CLIENT_GAME);
    for (const [path, isListed] of [
      [`${own.path}/matches?state=in_progress`, false],
      [`${own.path}/matches?state=finished`, true],
      ['/v1/players/me/matches?state=finished', true],
    ]) {
      const table = await startTable(api, own, [ana, bo]);
      await table.expire();
      expect(await outcome(table.move(ana, 1))).toBe('409 match_not_running');
      const { items } = await ok(ana.get(path));
      expect(items[0]?.game === own.reference && items[0].number === table.number).toBe(isListed);
    }
    expect(await totalsIn(own, bo)).toMatchObject({ matches: 3, points: 3 });
  });

  test('a deadline that nothing has noticed binds a key too', async () => {
    const table = await start();
    await table.expire();
    const finish = (...players) =>
      server.put(`${table.path}/state`, { ...FINISHED, players: seats(...players) });
    expect(await outcome(finish([ana, 9], [bo, 0]))).toBe('409 match_not_running');
    expect(await outcome(server.put(`${table.path}/players/${ana.id}/score`, { score: 9 }))).toBe(
      '409 match_not_running',
    );
    expect(await outcome(server.delete(table.path))).toBe('403 void_needs_admin');
    const match = await ok(finish());
    expect([match.state, match.endedBy, scoresOf(match)]).toEqual(['finished', 'deadline', [0, 1]]);
  });

  test('the job ends the matches of a banned and an erased player, with nobody reading', async () => {
    const own = await make.game(CLIENT_GAME);
    const [banned, erased] = await make.players(2);
    const tables = [await startTable(api, own, [banned, ana]), await startTable(api, own, [erased, ana])];
    await make.setState(banned, 'banned');
    await ok(admin.delete(`/v1/players/${erased.id}`));
    for (const table of tables) await table.expire();
    await runJobs('turn-deadlines');
    const totals = await totalsIn(own, ana);
    expect(totals).toMatchObject({ matches: 2, points: 2 });
    expect(totals.rating).toBeGreaterThan(1000);
  });

  test("a match is abandoned by its game's limit, counted from the last turn, and a report outlasts that", async () => {
    const slow = await make.game({ clientMatches: true, abandonAfterHours: 72 });
    const idleFor = async (hours, inGame, play) => {
      const table = await startTable(api, inGame, [ana, bo]);
      await play?.(table);
      await table.change(`played_at = now() - interval '${hours} hours'`);
      return table;
    };
    const tables = [
      await idleFor(71, slow),
      await idleFor(73, slow),
      await idleFor(73, slow, (table) => ok(table.report(bo, 0, 1))),
      await idleFor(73, slow),
      await idleFor(73, game),
    ];
    await ok(tables[3].move(ana, 1));
    await runJobs('abandoned-matches');
    const matches = await Promise.all(tables.map((table) => table.read()));
    expect(matches.map(({ state, voidedAt }) => (voidedAt ? 'void' : state))).toEqual([
      'in_progress',
      'void',
      'finished',
      'in_progress',
      'in_progress',
    ]);
  });
});

describe('private matches', async () => {
  const [host, friend, stranger] = await make.players(3);
  const abroad = await make.player({ region: 'Asia' });
  for (const other of [friend, abroad]) {
    await ok(host.put(`/v1/players/me/friends/${other.id}`));
    await ok(other.put(`/v1/players/me/friends/${host.id}`));
  }
  const invite = (inGame, players, fields) =>
    host.post(`${inGame.path}/matches`, { kind: 'multiplayer', players: seats(...players), ...fields });

  test('one starts at once, is hidden from others, holds nobody in a region, and counts for nothing', async () => {
    const own = await make.game(CLIENT_GAME);
    await ok(
      admin.post(`${own.path}/badges`, { name: 'Any', threshold: 1, imageUrl: 'https://example.com/a.png' }),
    );
    await ok(admin.post(`${own.path}/boards`, { key: 'top', name: 'Top', fromMatches: true }));
    const socket = await connect(abroad);
    const match = await ok(invite(own, [abroad]));
    expect(match).toMatchObject({ private: true, state: 'in_progress', turn: { playerId: host.id } });
    expect(await typesOf(socket)).toEqual(['match.found']);
    const table = tableAt(api, `${own.path}/matches/${match.number}`, [host, abroad]);
    expect(await outcome(stranger.get(table.path))).toBe('404 match_not_found');
    expect(await allItems(stranger, `/v1/players/${abroad.id}/matches`)).toEqual([]);
    expect(await numbersIn(abroad, `${own.path}/matches`)).toEqual([1]);
    await ok(admin.patch(`/v1/players/${abroad.id}`, { region: 'Europe' }));
    expect(await outcome(host.delete(table.path))).toBe('403 match_needs_server');

    await ok(table.report(host, 900, 5));
    expect(scoresOf(await ok(table.report(abroad, 900, 5)))).toEqual([900, 5]);
    await run(api.database, { only: ['statistics', 'badges'], full: true });
    expect(await totalsIn(own, host)).toBeUndefined();
    expect(await allItems(host, '/v1/players/me/badges')).toEqual([]);
    expect(await allItems(host, `${own.path}/boards/top/entries`)).toEqual([]);

    await make.finishedMatch(own, [host, 7]);
    await ok(admin.delete(table.path));
    expect(await totalsIn(own, host)).toMatchObject({ matches: 1, points: 7 });
  });

  test('it seats only friends and party members who may play, and none who block each other', async () => {
    const paid = await make.game({ clientMatches: true, requiresPurchase: true });
    expect(await outcome(invite(await make.game(), [friend]))).toBe('403 match_needs_server');
    expect(await outcome(invite(paid, [friend]))).toMatch('purchase_required');
    expect(await outcome(invite(game, [friend], FINISHED))).toBe('403 match_needs_server');
    expect(await outcome(invite(game, [stranger]))).toBe('403 not_friend_or_party_member');
    expect(await outcome(invite(game, []))).toBe('409 too_few_players');

    const { code } = await ok(stranger.post('/v1/parties'));
    await ok(host.post('/v1/parties/join', { code }));
    expect((await ok(host.post(`${game.path}/matches`, {}))).players).toMatchObject(seats(stranger, host));
    await ok(friend.put(`/v1/players/me/blocks/${stranger.id}`));
    expect(await outcome(invite(game, [friend, stranger]))).toBe('403 blocked');
    await make.setState(friend, 'banned');
    expect(await outcome(invite(game, [friend]))).toBe('409 player_not_active');
    await sql`update platform.quota_usage set used = 300 where quota = 'too_many_private_matches'`.execute(
      api.database,
    );
    expect(await outcome(invite(game, [stranger]))).toBe('429 too_many_private_matches');
  });
});
