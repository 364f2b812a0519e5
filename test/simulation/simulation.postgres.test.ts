import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { PLANTED_BUGS } from './planted-bugs.ts';
import { startSimulation } from './simulation.ts';

const SLOW = 300_000;

let simulation: Awaited<ReturnType<typeof startSimulation>>;
beforeAll(async () => {
  simulation = await startSimulation(1);
  await simulation.play(1300);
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

  describe('in further play', () => {
    const bugs = bugsWhere((bug) => bug.needsPlay);
    beforeAll(async () => {
      for (const [, { sql }] of bugs) await simulation.query(sql);
      await simulation.play(400, { outages: false });
    }, SLOW);

    test.for(bugs)('%s', ([, bug]) => expectCaught(bug));
  });
});
