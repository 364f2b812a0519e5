import { expect, onTestFinished, test } from 'vitest';
import { startSimulation } from '../simulation/simulation.ts';
import { checkOut, RELEASES } from './releases.ts';

test.for(RELEASES)('an upgrade from %s under faults loses nothing and doubles nothing', async (commit) => {
  const simulation = await startSimulation(1, { release: await checkOut(commit) });
  onTestFinished(simulation.close);
  await simulation.play(1500, { outages: false });
  await simulation.settle();

  expect(await simulation.check()).toEqual({});
  const { matches } = simulation.history;
  expect(new Set(matches.map(({ isAnnounced }) => isAnnounced)), 'played before and after').toEqual(
    new Set([false, true]),
  );
});
