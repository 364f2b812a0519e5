import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { PLANTED_BUGS } from './planted-bugs.ts';
import { startSimulation } from './simulation.ts';

const SLOW = 300_000;

let simulation: Awaited<ReturnType<typeof startSimulation>>;
beforeAll(async () => {
  simulation = await startSimulation(1);
  await simulation.play(1100);
  await simulation.settle();
}, SLOW);
afterAll(() => simulation?.close());

test('faults, a killed server and a crashed PostgreSQL lose nothing and double nothing', async () => {
  expect(await simulation.check()).toEqual({});
  for (const fault of [
    'lost-answer',
    'throttle',
    'server-error',
    'sleep',
    'server killed',
    'PostgreSQL crashed',
    'webhook failed',
  ]) {
    expect(simulation.counts[`fault: ${fault}`], fault).toBeGreaterThan(0);
  }
});

const bugsWhere = (condition) => Object.entries(PLANTED_BUGS).filter(([, bug]) => condition(bug));

const isCaught = async ({ caughtBy, says }) =>
  (await simulation.check(caughtBy))[caughtBy]?.some((line) => says.test(line));

async function expectCaught({ caughtBy, says }): Promise<void> {
  expect((await simulation.check(caughtBy))[caughtBy]).toContainEqual(expect.stringMatching(says));
}

describe('the checker catches a planted bug', () => {
  test.for(bugsWhere((bug) => !bug.needsPlay && !bug.isReadByHttp))(
    '%s',
    async ([, bug], { onTestFinished }) => {
      await simulation.query('begin');
      onTestFinished(() => simulation.query('rollback'));
      await simulation.query(bug.sql);
      await expectCaught(bug);
    },
  );

  test.for(bugsWhere((bug) => bug.isReadByHttp))('%s', async ([, bug]) => {
    await simulation.query(bug.sql);
    await expectCaught(bug);
  });

  test.for(bugsWhere((bug) => bug.needsPlay))('%s', { timeout: SLOW }, async ([, bug]) => {
    await simulation.query(bug.sql);
    // It takes a fault in the right place for some of these to do harm.
    for (let round = 0; round < 40 && !(await isCaught(bug)); round++)
      await simulation.play(50, { outages: false });
    await expectCaught(bug);
  });
});
