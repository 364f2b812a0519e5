import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { Worker } from 'node:worker_threads';
import { Mutex, withTimeout } from 'async-mutex';
import { build } from 'esbuild';
import type { Solution, Task } from '../functions/domino-search/solve.ts';

interface SolverThread {
  solve(task: Task): Promise<Solution>;
  stop(): Promise<void>;
}

/** Bundled, so that the thread needs no TypeScript loader, whichever one started this process. */
async function startWorker(): Promise<Worker> {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(new URL('solver-worker', import.meta.url))],
    bundle: true,
    platform: 'node',
    write: false,
    tsconfigRaw: {},
  });
  const code = outputFiles.map(({ text }) => text).join('');
  return new Worker(code, { eval: true, execArgv: [], resourceLimits: { maxOldGenerationSizeMb: 160 } });
}

/** Solves in one worker thread, started at first use. A task may wait `timeLimitMs` for its turn, and run as long. */
export function createSolverThread(timeLimitMs = 12_000): SolverThread {
  const turns = withTimeout(new Mutex(), timeLimitMs, new Error('Too many searches are waiting'));
  let worker: Worker | undefined;

  async function stop(): Promise<void> {
    const stopping = worker?.terminate();
    worker = undefined;
    await stopping;
  }

  async function solveNow(task: Task): Promise<Solution> {
    worker ??= await startWorker();
    worker.postMessage(task);
    try {
      const [solution] = await once(worker, 'message', { signal: AbortSignal.timeout(timeLimitMs) });
      return solution;
    } catch (error) {
      await stop();
      throw error;
    }
  }

  return { solve: (task) => turns.runExclusive(() => solveNow(task)), stop };
}
