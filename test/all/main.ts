// `npm run test:all`: every check and every test. It fails if any of them fails or could not run.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { canTake, commandOf, LANES, leftOut, type Step } from './plan.ts';

const npm = process.env.npm_execpath;
if (!npm) throw new Error('Start this with "npm run test:all".');

const results: string[] = [];

/** A step prints when it ends, so that the lanes' lines do not mix. */
async function take(step: Step): Promise<void> {
  const started = Date.now();
  console.log(`Starting ${commandOf(step)}`);
  // Through Node, since on Windows `npm` is a batch file.
  const child = spawn(process.execPath, [npm, ...step.npm], {
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const output: Buffer[] = [];
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => output.push(chunk));
  const [code] = await once(child, 'close');
  process.stdout.write(Buffer.concat(output));
  if (code !== 0) process.exitCode = 1;
  const seconds = String(Math.round((Date.now() - started) / 1000));
  results.push(`${code === 0 ? 'passed' : 'FAILED'} ${seconds.padStart(4)} s  ${commandOf(step)}`);
}

const missed = leftOut().map((what) => `LEFT OUT       ${what}`);
if (missed.length > 0) {
  process.exitCode = 1;
  console.log(`This run will fail, because it cannot run everything:\n${missed.join('\n')}\n`);
}
await Promise.all(
  LANES.map(async (steps) => {
    for (const step of steps) if (canTake(step)) await take(step);
  }),
);
console.log(`\n${[...results, ...missed].join('\n')}`);
