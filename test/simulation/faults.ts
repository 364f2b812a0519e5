import { setTimeout as sleep } from 'node:timers/promises';
import type { Fault } from '../support/data-api/faults.ts';
import { seededRandom } from './random.ts';

/** The chance that each strikes a call. */
const RATES: [Fault, number][] = [
  ['lost-answer', 0.03],
  ['throttle', 0.03],
  ['server-error', 0.01],
  ['hang', 0.0003],
];
const CALLS_PER_SLEEP = 2000;
/** Mostly short enough for a request to wait out, and sometimes not. */
const SLEEPS_MS = [200, 200, 200, 200, 500, 500, 1000, 3000];
const OPERATIONS_PER_OUTAGE = 10_000;

export function createFaults(seed: number, count: (event: string) => void) {
  const random = seededRandom(seed, 'faults');
  let striking = false;
  let wakesAt = 0;
  // Early, so that the shortest run has one.
  let callsUntilSleep = 300;

  function draw(): Fault | undefined {
    if (Date.now() < wakesAt) return 'resuming';
    if (--callsUntilSleep > 0) return RATES.find(([, rate]) => random.chance(rate))?.[0];
    count('fault: sleep');
    callsUntilSleep = random.below(2 * CALLS_PER_SLEEP);
    wakesAt = Date.now() + random.pick(SLEEPS_MS);
    return 'resuming';
  }

  return {
    forCall(): Fault | undefined {
      const fault = striking ? draw() : undefined;
      if (fault) count(`fault: ${fault}`);
      return fault;
    },
    setStriking(strikes: boolean): void {
      striking = strikes;
    },
  };
}

/** Something to do once this share of the run is done. */
export type Upset = readonly [due: number, name: string, cause: () => Promise<unknown>];

/** Kills the server and crashes PostgreSQL by turns, at seeded points of the run, and each at least once. */
export function planOutages({ rig, seed }, operations: number): Upset[] {
  const random = seededRandom(seed, 'outages');
  const length = Math.max(2, Math.round(operations / OPERATIONS_PER_OUTAGE));
  return Array.from({ length }, (_, outage) => {
    const due = (outage + 0.25 + random.below(50) / 100) / length;
    return outage % 2
      ? [due, 'PostgreSQL crashed', () => rig.cluster.crashAndRestart()]
      : [due, 'server killed', () => rig.server.killAndRestart()];
  });
}

/** One at a time, while the clients play on. */
export async function causeUpsets({ count, isStopped }, upsets: Upset[], progress: () => number) {
  for (const [due, name, cause] of upsets.toSorted(([a], [b]) => a - b)) {
    while (progress() < due) await sleep(20);
    if (isStopped()) return;
    count(`fault: ${name}`);
    await cause();
  }
}
