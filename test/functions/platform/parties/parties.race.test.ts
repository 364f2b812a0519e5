import { describe, expect, test } from 'vitest';
import { startApi } from '../../../support/api.ts';
import { playerLock, queuedBehind, tally } from '../../../support/crowd.ts';
import { ok, outcome, outcomes } from '../../../support/http.ts';
import { platformFixtures } from '../../../support/platform.ts';
import { queues } from '../queue/queues.ts';
import { ratingsOf } from '../ratings/replay.ts';
import { partiesOf } from './parties.ts';

const api = await startApi();
const make = await platformFixtures(api);
const queue = queues(api, make);
const { form, join, leave, mates } = partiesOf(make);
const { server } = make;

const DOUBLES = { size: 4, teams: 2 };
const AS_PARTY = { ...DOUBLES, party: true };
const partyLock = ({ id }) => `select from platform.parties where id = ${id} for no key update`;

test('the last seat goes to one player, and a player gets into one party', async () => {
  const { players } = await queue(21);
  const [nearlyFull, late] = [await form(...players.slice(0, 15)), players.slice(15, 18)];
  const senders = late.map((player) => () => join(player, nearlyFull));
  expect(await tally(await queuedBehind(api, partyLock(nearlyFull), senders))).toEqual({
    200: 1,
    '409 party_full': 2,
  });

  const [ana, rui, eva] = players.slice(18);
  const [first, second] = [await form(ana), await form(rui)];
  const create = () => server.post('/v1/parties', { playerId: eva.id });
  const answers = await queuedBehind(api, playerLock(eva), [
    () => join(eva, first),
    () => join(eva, second),
    create,
  ]);
  expect(await tally(answers)).toEqual({ 200: 1, '409 already_in_party': 2 });
});

test('simultaneous guesses are all counted', async () => {
  const player = await make.player();
  const guesses = Array.from({ length: 14 }, () => player.post('/v1/parties/join', { code: 'WRONG' }));
  expect(await tally(guesses)).toEqual({ '404 party_not_found': 10, '429 too_many_wrong_codes': 4 });
});

test.each([
  ['before', ['200', '403 blocked']],
  ['after', ['200', '200']],
])('a block just %s a join keeps the two apart', async (when, expected) => {
  const [ana, rui] = (await queue(2)).players;
  const party = await form(ana);
  const senders = [() => server.put(`/v1/players/${ana.id}/blocks/${rui.id}`), () => join(rui, party)];
  const answers = await queuedBehind(api, playerLock(rui), when === 'before' ? senders : senders.reverse());
  expect([await outcomes(answers), await mates(ana)]).toEqual([expected, [ana.id]]);
});

test('the lead passes over two who leave at once, and nobody joins a party that has just ended', async () => {
  const [ana, rui, eva, leo] = (await queue(4)).players;
  const party = await form(ana, rui, eva);
  await queuedBehind(api, partyLock(party), [() => leave(ana, party), () => leave(rui, party)]);
  expect(await mates(eva)).toEqual([eva.id]);
  const answers = await queuedBehind(api, partyLock(party), [
    () => leave(eva, party),
    () => join(leo, party),
  ]);
  expect(await outcomes(answers)).toEqual(['204', '404 party_not_found']);
});

/** Ana leads Rui. Eva waits for doubles, and Leo's arrival would complete the match. */
async function almostMatched() {
  const line = await queue(6);
  const [ana, rui, eva, leo, newcomer, rival] = line.players;
  const party = await form(ana, rui);
  await ok(line.ask(eva, DOUBLES));
  return { ...line, ana, rui, eva, leo, newcomer, rival, party };
}

const CHANGES = {
  leaves: ({ rui, party }) => leave(rui, party),
  'is joined by another': ({ newcomer, party }) => join(newcomer, party),
  'is blocked by the leader': ({ ana, rui }) => server.put(`/v1/players/${ana.id}/blocks/${rui.id}`),
  'is banned': ({ rui }) => api.admin.put(`/v1/players/${rui.id}/state`, { state: 'banned' }),
  'is erased': ({ rui }) => api.admin.delete(`/v1/players/${rui.id}`),
  moves: ({ rui }) => server.patch(`/v1/players/${rui.id}`, { region: 'Asia' }),
  'queues alone': ({ rui, ask }) => ask(rui, { size: 2 }),
  'leaves the queue': ({ rui, leave }) => leave(rui),
};

describe.each(Object.entries(CHANGES))('a member who %s', (name, change) => {
  const lockFor = ({ rui, party }) => (name === 'is joined by another' ? partyLock(party) : playerLock(rui));

  test('just before the match forms takes the whole party out of the queue', async () => {
    const line = await almostMatched();
    await ok(line.ask(line.ana, AS_PARTY));
    const answers = await queuedBehind(api, lockFor(line), [
      () => change(line),
      () => line.ask(line.leo, DOUBLES),
    ]);
    expect([answers[0].status < 300, answers[1].body.state]).toEqual([true, 'waiting']);
    expect(await outcome(line.poll(line.ana))).toBe('404 not_queued');
  });

  test('just after it leaves the party on one team, or the match void', async () => {
    const line = await almostMatched();
    const { ana, rui, eva, leo, game } = line;
    await ok(line.ask(ana, AS_PARTY));
    const answers = await queuedBehind(api, lockFor(line), [
      () => line.ask(leo, DOUBLES),
      () => change(line),
    ]);
    expect([answers[0].body.state, answers[1].status < 500]).toEqual(['matched', true]);
    const { voidedAt } = await ok(server.get(`${game.path}/matches/1`));
    expect(voidedAt !== null).toBe(['is banned', 'is erased'].includes(name));
    if (voidedAt === null) {
      expect(await line.teams(1)).toEqual([
        [ana.id, rui.id],
        [eva.id, leo.id],
      ]);
    }
  });
});

test('a leader who queues as a member leaves waits without them, and as one joins is asked to try again', async () => {
  const { ana, rui, newcomer, party, ask, poll } = await almostMatched();
  await queuedBehind(api, playerLock(rui), [() => leave(rui, party), () => ask(ana, AS_PARTY)]);
  expect(await outcomes([poll(ana), poll(rui)])).toEqual(['200', '404 not_queued']);

  const answers = await queuedBehind(api, partyLock(party), [
    () => join(newcomer, party),
    () => ask(ana, AS_PARTY),
  ]);
  expect(await outcomes([...answers, poll(ana)])).toEqual(['200', '409 party_changed', '404 not_queued']);
});

test("a member's match in another game ends the party's wait", async () => {
  const { ana, rui, leo, rival, ask, poll } = await almostMatched();
  const other = await queue(0);
  await ok(ask(ana, AS_PARTY));
  await ok(other.join(rui));
  const answers = await queuedBehind(api, playerLock(rui), [
    () => other.join(rival),
    () => ask(leo, DOUBLES),
  ]);
  expect(answers.map(({ body }) => body.state)).toEqual(['matched', 'waiting']);
  expect(await outcome(poll(ana))).toBe('404 not_queued');
});

test('a ticket that changes its mode or its minSize at the last moment is not put in the match', async () => {
  for (const terms of [{ mode: 'other', minSize: 2 }, {}]) {
    const { players, ask, poll, pass } = await queue(2);
    for (const player of players) await ok(ask(player, { size: 4, minSize: 2 }));
    await pass(16);
    const senders = [() => ask(players[0], { size: 4, ...terms }), () => poll(players[1])];
    const answers = await queuedBehind(api, playerLock(players[0]), senders);
    expect(answers.map(({ body }) => body.state)).toEqual(['waiting', 'waiting']);
  }
});

test('a crowd of parties and single players is seated once and whole, and rated by team when all finish at once', async () => {
  const { game, players, ask, poll, teams } = await queue(24, { rated: true });
  const pairs = [0, 2, 4, 6, 8, 10].map((index) => players.slice(index, index + 2));
  for (const pair of pairs) await form(...pair);
  const arrivals = pairs.flatMap(([leader], index) => [
    ask(leader, AS_PARTY),
    ...players.slice(12 + 2 * index, 14 + 2 * index).map((player) => ask(player, DOUBLES)),
  ]);
  expect(await tally(arrivals)).toEqual({ 200: 18 });
  expect(await tally(players.map(poll))).toEqual({ 200: 24 });

  const matches = await Promise.all([1, 2, 3, 4, 5, 6].map(teams));
  expect(new Set(matches.flat(2)).size).toBe(24);
  expect(matches.flat()).toEqual(expect.arrayContaining(pairs.map((pair) => pair.map(({ id }) => id))));

  const finish = ([[playerId]], index) =>
    server.put(`${game.path}/matches/${index + 1}/state`, {
      state: 'finished',
      players: [{ playerId, score: 1 }],
    });
  expect(await tally([...matches.map(finish), ...matches.map(finish)])).toEqual({ 200: 12 });
  const ratings = await ratingsOf(server, game, players);
  const [won, lost] = matches[0].map(([id]) => ratings[id]);
  expect(won).toBeGreaterThan(lost);
  expect(matches.map((match) => match.flat().map((id) => ratings[id]))).toEqual(
    Array(6).fill([won, won, lost, lost]),
  );
});
