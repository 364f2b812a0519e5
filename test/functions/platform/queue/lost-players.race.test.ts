import { expect, test } from 'vitest';
import { startApi } from '../../../support/api.ts';
import { playerLock, queuedBehind } from '../../../support/crowd.ts';
import { ok, outcomes } from '../../../support/http.ts';
import { platformFixtures } from '../../../support/platform.ts';
import { RUNNING } from '../matches/bodies.ts';

const api = await startApi();
const make = await platformFixtures(api);

const erase = (player) => player.delete('/v1/players/me', {});

async function queue(size, joined = size) {
  const [game, players] = [await make.game(), await make.players(size)];
  const join = (player) => player.put(`${game.path}/queue/me`, { size });
  for (const player of players.slice(0, joined)) await ok(join(player));
  const match = `${game.path}/matches/1`;
  return {
    players,
    join,
    start: () => make.server.put(`${match}/state`, RUNNING),
    isVoid: async () => (await ok(make.server.get(match))).voidedAt !== null,
  };
}

test('an erasure just before the start voids the match, without a deadlock', async () => {
  const {
    players: [ana],
    start,
    isVoid,
  } = await queue(2);
  const answers = await queuedBehind(api, playerLock(ana), [() => erase(ana), start]);
  expect([await outcomes(answers), await isVoid()]).toEqual([['204', '409 match_void'], true]);
});

test('an erasure just after the start leaves the match running', async () => {
  const {
    players: [ana],
    start,
    isVoid,
  } = await queue(2);
  const answers = await queuedBehind(api, playerLock(ana), [start, () => erase(ana)]);
  expect([await outcomes(answers), await isVoid()]).toEqual([['200', '204'], false]);
});

test('a match that forms while the erasure waits is voided', async () => {
  const {
    players: [ana, rui],
    join,
    isVoid,
  } = await queue(2, 1);
  const answers = await queuedBehind(api, playerLock(ana), [() => join(rui), () => erase(ana)]);
  expect([await outcomes(answers), await isVoid()]).toEqual([['200', '204'], true]);
});

test('two of three who go at once leave the match voided', async () => {
  const {
    players: [ana, rui],
    isVoid,
  } = await queue(3);
  const answers = await queuedBehind(api, playerLock(ana, rui), [() => erase(ana), () => erase(rui)]);
  expect([await outcomes(answers), await isVoid()]).toEqual([['204', '204'], true]);
});
