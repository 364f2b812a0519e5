import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Worker } from 'node:worker_threads';
import { afterAll } from 'vitest';
import { bundleFunction } from '../../infra/aws/bundle.ts';

/** Lambda's part: load the module once, and pass events and results as JSON. */
const RUNTIME = `
  const { parentPort, workerData } = require('node:worker_threads');
  // Node gives evaluated code a global that a bundle would not find on Lambda.
  delete globalThis.require;
  const realNow = Date.now;
  import(workerData).then(({ handler }) => {
    parentPort.on('message', async ({ event, remainingMs, aheadMs }) => {
      Date.now = () => realNow() + aheadMs;
      const end = Date.now() + remainingMs;
      let outcome;
      try {
        const result = await handler(JSON.parse(event), { getRemainingTimeInMillis: () => end - Date.now() });
        outcome = { result: JSON.stringify(result ?? null) };
      } catch (error) {
        outcome = { errorMessage: error.message };
      }
      process.stdout.write('\\n', () => process.stderr.write('\\n', () => parentPort.postMessage(outcome)));
    });
    parentPort.postMessage('loaded');
  });`;

/** Call at the top of a test file. The folder is far from any node_modules, as it is on Lambda. */
export function bundle(name) {
  const folder = mkdtempSync(join(tmpdir(), 'gameon-bundle-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  bundleFunction(name, folder);
  return folder;
}

/** The code that a start loads: `index.mjs` and the chunks that it imports, but for those imported on demand. */
export function startUpCode(folder) {
  const files = new Set(['index.mjs']);
  let code = '';
  for (const file of files) {
    const text = readFileSync(join(folder, file), 'utf8');
    for (const [, chunk] of text.matchAll(/(?:from|import)"\.\/([\w-]+\.mjs)"/g)) files.add(chunk);
    code += text;
  }
  return code;
}

/**
 * One instance of a bundle, in a thread with its own environment. It takes one event at a time.
 * Its `Date.now()` runs ahead by what `clock` says at each event.
 */
export async function startFunction(folder, environment, clock = { aheadMs: 0 }) {
  const credentials = { AWS_ACCESS_KEY_ID: 'test', AWS_SECRET_ACCESS_KEY: 'test', AWS_REGION: 'us-east-1' };
  const inherited = Object.entries(process.env).filter(([name]) => /^(AWS_|SYSTEMROOT$)/i.test(name));
  const worker = new Worker(RUNTIME, {
    eval: true,
    workerData: pathToFileURL(join(folder, 'index.mjs')).href,
    env: { ...Object.fromEntries(inherited), ...credentials, ...environment },
    execArgv: [],
    stdout: true,
    stderr: true,
  });
  let output = '';
  for (const stream of [worker.stdout, worker.stderr]) {
    stream.on('data', (chunk) => {
      output += chunk;
    });
  }
  await once(worker, 'message');

  return {
    /** Rejects where Lambda would count an error. */
    async invoke(event, remainingMs = 29_000) {
      worker.postMessage({ event: JSON.stringify(event), remainingMs, aheadMs: clock.aheadMs });
      const [{ result, errorMessage }] = await once(worker, 'message');
      if (result === undefined) throw new Error(errorMessage);
      return JSON.parse(result);
    },
    output: () => output,
    stop: () => worker.terminate(),
  };
}
