// `npm run test:deploy`. See docs/emulation.md.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Emulator } from '../../infra/emulation/emulator.ts';
import { freePort } from '../support/free-port.ts';
import { startCluster } from './cluster.ts';
import { installMiniStack, startMiniStack } from './ministack.ts';
import { runScenario } from './scenario.ts';

const LONGEST_RUN_MS = 8 * 60_000;

const superuserUrl = process.env.TEST_DATABASE_URL;
if (!superuserUrl) {
  console.error(
    'Set TEST_DATABASE_URL to a PostgreSQL superuser, such as postgres://postgres@127.0.0.1/postgres',
  );
  process.exit(1);
}
process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = 'true';

const stopping = new AbortController();
const { signal } = stopping;
const stopped = new Promise((_, reject) => signal.addEventListener('abort', () => reject(signal.reason)));
for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(name, () => stopping.abort(new Error(name)));
process.on('uncaughtException', (error) => stopping.abort(error));
stopped.catch(() => {});
setTimeout(() => stopping.abort(new Error('The test took too long.')), LONGEST_RUN_MS).unref();

async function step(name, work) {
  console.log(`\n[${process.uptime().toFixed(0).padStart(3)} s] ${name}`);
  return Promise.race([work(), stopped]);
}

function fail(error) {
  console.error(error);
  process.exitCode = 1;
}

const cleanUps = [];
const defer = (cleanUp) => cleanUps.unshift(cleanUp);
let miniStack = null;
try {
  await step('install MiniStack', installMiniStack);
  const folder = mkdtempSync(join(tmpdir(), 'gameon-ministack-'));
  defer(() => rmSync(folder, { recursive: true, maxRetries: 3 }));
  // The CDK's temporary files go with it, even if the CDK is killed.
  process.env.TMPDIR = folder;
  const port = await freePort();
  const emulator = new Emulator(port);
  const cluster = await startCluster(superuserUrl, emulator, defer);
  miniStack = startMiniStack({ port, folder, dataApiEndpoint: cluster.dataApi.endpoint });
  defer(miniStack.stop);
  await step('start MiniStack', () => miniStack.ready(signal));
  await runScenario({ miniStack, emulator, cluster, folder, signal, step });
} catch (error) {
  if (miniStack) console.error(`The end of MiniStack's log:\n${miniStack.log().slice(-6000)}`);
  fail(error);
}
for (const cleanUp of cleanUps) await Promise.resolve().then(cleanUp).catch(fail);
console.log(
  `\nThe deployment test ${process.exitCode ? 'failed' : 'passed'} after ${process.uptime().toFixed(0)} s.`,
);
// A step that was cut short may still be waiting for an answer.
process.exit();
