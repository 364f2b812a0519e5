import { check } from './check/check.ts';
import { createSender } from './client.ts';
import { causeUpsets, planOutages, type Upset } from './faults.ts';
import { emptyHistory } from './history.ts';
import { createClient } from './play/clients.ts';
import { setUp, setUpNewFeatures } from './play/fixtures.ts';
import { noteLapsedBans } from './play/sanctions.ts';
import { seededRandom } from './random.ts';
import { startReceiver } from './rig/receiver.ts';
import { type RigOptions, startRig } from './rig/rig.ts';
import { ADMIN_KEY } from './rig/server-process.ts';
import { awaitScheduledWork, hurryWebhooks } from './scheduled-work.ts';

const CLIENTS = 16;

/** A release plays first, and is upgraded in mid-run. */
export async function startSimulation(seed: number, options: RigOptions = {}) {
  const counts: Record<string, number> = { operations: 0 };
  const count = (event: string): void => {
    counts[event] = (counts[event] ?? 0) + 1;
  };
  const [rig, history] = [await startRig(seed, count, options), emptyHistory()];
  let stopped = false;
  const world = { seed, rig, counts, count, history, isStopped: () => stopped, isUpgraded: false };
  const receiver = await startReceiver(world);
  const close = () => rig.close().finally(receiver.close);
  const admin = createSender({ rig, count() {} }, seededRandom(seed, 'admin'))(ADMIN_KEY);

  async function turnOnNewFeatures(): Promise<void> {
    await setUpNewFeatures(admin, history, receiver);
    world.isUpgraded = true;
  }
  async function replaceRelease(): Promise<void> {
    await rig.replaceServer();
    history.releaseReplacedAt = Date.now();
    rig.setStriking(false);
    await turnOnNewFeatures();
    rig.setStriking(true);
  }
  // Between the two, the release serves on today's schema.
  const upgrade: Upset[] = [
    [0.2, 'schema migrated', rig.migrate],
    [0.35, 'release replaced', replaceRelease],
  ];

  async function createClients() {
    const shared = await setUp(admin, history);
    if (!options.release) await turnOnNewFeatures();
    return Array.from({ length: CLIENTS }, (_, index) => createClient(world, shared, index));
  }
  const clients = await createClients().catch((error) => close().then(() => Promise.reject(error)));

  return {
    counts,
    history,
    query: rig.query,
    deadlocks: rig.cluster.deadlocks,
    close,
    /** An operation is one request with all its repeats. Clients finish what they are in the middle of. */
    async play(operations: number, { outages = true } = {}): Promise<void> {
      const before = counts.operations;
      const progress = () => (stopped ? 1 : (counts.operations - before) / operations);
      const upsets = [
        ...(outages ? planOutages(world, operations) : []),
        ...(world.isUpgraded ? [] : upgrade),
      ];
      rig.setStriking(true);
      const running = [
        ...clients.map((playUntilDone) => playUntilDone(progress)),
        causeUpsets(world, upsets, progress),
        hurryWebhooks(world, progress),
      ];
      await Promise.all(running).catch(async (error) => {
        stopped = true;
        await Promise.allSettled(running);
        throw error;
      });
      rig.setStriking(false);
    },
    stop(): void {
      stopped = true;
    },
    /** Lets every timed ban, turn and season end, and the jobs finish. */
    async settle(): Promise<void> {
      await awaitScheduledWork(rig);
      noteLapsedBans(history.players, Number.POSITIVE_INFINITY);
    },
    check: (only?: string) => check({ history, query: rig.query, admin }, only),
  };
}
