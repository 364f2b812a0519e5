import type { Command } from 'commander';
import { type Api, connect } from '../client/client.ts';
import { patientFetch } from './patient-fetch.ts';
import { EXIT, Failure, type Terminal } from './terminal.ts';

const DEFAULT_URL = 'http://127.0.0.1:3000';

export interface ConnectionOptions {
  readonly url?: string;
  readonly key?: string;
}

interface Connection {
  /** Without a final slash. */
  readonly url: string;
  readonly key: string;
  /** Waits out 429 and 503 where a repeat is safe. */
  readonly api: Api;
}

export function addConnectionOptions(command: Command): Command {
  return command
    .option('--url <url>', `the server (default: GAMEON_URL, or ${DEFAULT_URL})`)
    .option('--key <key>', 'an API key (default: GAMEON_KEY, or GAMEON_ADMIN_KEY)');
}

export function openConnection(options: ConnectionOptions, { env, stderr }: Terminal = process): Connection {
  // An empty option is an error: a script's unset variable must not send its command to another server.
  const url = readUrl(options.url ?? (env.GAMEON_URL?.trim() || DEFAULT_URL));
  const key = readKey(options.key ?? (env.GAMEON_KEY?.trim() || env.GAMEON_ADMIN_KEY));
  const fetch = patientFetch((seconds) => {
    stderr.write(`The server is busy or waking up. Trying again in ${seconds} s …\n`);
  });
  return { url, key, api: connect(url, key, fetch) };
}

/** Neither this error nor the key's repeats the value, which may be a secret in the wrong place. */
function readUrl(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password || url.search || url.hash) {
    throw new Failure(
      EXIT.usage,
      `--url or GAMEON_URL must be an http or https address, like ${DEFAULT_URL}`,
    );
  }
  return url.origin + url.pathname.replace(/\/+$/, '');
}

function readKey(text: string | undefined): string {
  const key = text?.trim();
  if (!key) throw new Failure(EXIT.usage, 'A key is needed. Set GAMEON_KEY, or pass --key.');
  if (!/^[ -~]+$/.test(key)) throw new Failure(EXIT.usage, 'The key holds a character that no key has.');
  return key;
}
