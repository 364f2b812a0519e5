import { execFile, spawnSync } from 'node:child_process';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { nextSerial } from './cast.ts';

export const CONNECTIONS = 16;
/** A run ends with this much silence. Hanging up on requests would make a server cancel them during the next run. */
const DRAIN_SECONDS = 0.15;
const SCRIPT = fileURLToPath(new URL('requests.lua', import.meta.url));

export function requireWrk() {
  if (spawnSync('wrk', ['--version']).error) {
    throw new Error('This benchmark needs wrk on the PATH: `apt-get install wrk` or `brew install wrk`.');
  }
}

/** Sends `requests` in turn to a port on loopback. Throws unless every answer is a 2xx. */
export async function runWrk(port, requests, { seconds, folder }) {
  const file = join(folder, 'requests.tsv');
  const lines = requests.map(({ method, path, authorization, body = '' }) => [
    method,
    path,
    authorization,
    body,
  ]);
  await writeFile(file, lines.map((parts) => parts.join('\t')).join('\n'));
  const sending = seconds - DRAIN_SECONDS;
  const { stdout } = await promisify(execFile)('wrk', [
    ...['--threads', '1', '--connections', `${CONNECTIONS}`, '--duration', `${seconds}s`],
    ...[
      '--timeout',
      '10s',
      '--script',
      SCRIPT,
      `http://127.0.0.1:${port}`,
      '--',
      file,
      `${nextSerial()}`,
      `${sending}`,
    ],
  ]);
  const { answers, unanswered, refused, lastRefusal } = JSON.parse(stdout.slice(stdout.lastIndexOf('{')));
  if (refused > 0)
    throw new Error(`${refused} of ${answers} answers were not 2xx, the last a ${lastRefusal}`);
  if (unanswered > 0) throw new Error(`${unanswered} requests got no answer`);
  return { answers, perSecond: answers / sending };
}
