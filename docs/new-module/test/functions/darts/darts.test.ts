import { expect, test } from 'vitest';
import { startApi } from '../../support/api.ts';
import { ok, outcome } from '../../support/http.ts';
import { platformFixtures } from '../../support/platform.ts';

const make = await platformFixtures(await startApi());

test('a player throws once in a round, and the throw stands', async () => {
  const player = await make.player();
  const thrown = await ok(player.post('/v1/darts/throws', { round: 1 }));
  expect(await outcome(player.post('/v1/darts/throws', { round: 1 }))).toBe('409 round_played');
  expect(await ok(player.get(`/v1/darts/throws/${thrown.id}`))).toEqual(thrown);
});
