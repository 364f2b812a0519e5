import type { LookupAddress } from 'node:dns';
import dns from 'node:dns/promises';
import http from 'node:http';
import https from 'node:https';
import type { LookupFunction } from 'node:net';
import { VERSION } from '../../shared/version.ts';
import { isPublicAddress, looksPublic } from './addresses.ts';

export interface Outcome {
  /** Null if there was no answer. */
  readonly status: number | null;
  /** Null for success. It never quotes the URL, which may hold a token, nor anything that the receiver said. */
  readonly error: string | null;
}

export interface Receiver {
  /** Never rejects, and follows no redirect. */
  post(headers: Readonly<Record<string, string>>, body: string): Promise<Outcome>;
  /** Ends its connections, and with them any answer that is still dribbling in. */
  close(): void;
}

/** From the start of an attempt to the answer's headers, however slowly the bytes come. */
const ANSWER_SECONDS = 15;
/** An answer's body is read only so that its connection can be used again. */
const MOST_ANSWER_BYTES = 65_536;

const NOT_PUBLIC = 'NOT_PUBLIC';
const REASONS: Readonly<Record<string, string>> = {
  [NOT_PUBLIC]: 'The address is not https and public, and GAMEON_PRIVATE_WEBHOOKS is off',
  ENOTFOUND: 'The host name was not found',
  EAI_AGAIN: 'The host name could not be looked up',
  ECONNREFUSED: 'The connection was refused',
  ECONNRESET: 'The connection was closed without an answer',
};

/** For one batch of deliveries to one URL. */
export function openReceiver(
  address: string,
  allowPrivate: boolean,
  patienceMs: number = ANSWER_SECONDS * 1000,
): Receiver {
  const url = new URL(address);
  const transport = url.protocol === 'https:' ? https : http;
  const agent = new transport.Agent({ keepAlive: true, lookup: checkedLookup(allowPrivate) });

  function post(headers: Readonly<Record<string, string>>, body: string): Promise<Outcome> {
    // Node looks up only names, so an address in the URL is checked here.
    if (!allowPrivate && !looksPublic(url)) return Promise.resolve(failure(NOT_PUBLIC));
    return new Promise((resolve) => {
      const request = transport.request(url, {
        method: 'POST',
        agent,
        headers: { ...headers, 'content-type': 'application/json', 'user-agent': `GameOn/${VERSION}` },
      });
      const timer = setTimeout(() => {
        resolve({ status: null, error: `No answer within ${patienceMs / 1000} seconds` });
        request.destroy();
      }, patienceMs);
      request.on('close', () => {
        clearTimeout(timer);
        resolve(failure('ECONNRESET'));
      });
      request.on('error', ({ code }: NodeJS.ErrnoException) => resolve(failure(code)));
      request.on('response', (response) => {
        resolve(answered(response.statusCode ?? 0));
        discard(response);
      });
      request.end(body);
    });
  }

  return { post, close: () => agent.destroy() };
}

/**
 * Gives a socket the addresses that it may connect to. Nothing resolves the name again after this check, so a name
 * that changes its answer gains nothing. A batch shares one look-up, because each holds one of Node's few threads.
 */
function checkedLookup(allowPrivate: boolean): LookupFunction {
  let found: Promise<LookupAddress[]> | undefined;
  return (hostname, { all }, callback) => {
    found ??= dns.lookup(hostname, { all: true });
    found.then(
      (addresses) => {
        const allowed = addresses.filter(({ address }) => allowPrivate || isPublicAddress(address));
        const [first] = allowed;
        if (first) callback(null, all ? allowed : first.address, first.family);
        else callback(Object.assign(new Error('Not a public address'), { code: NOT_PUBLIC }), []);
      },
      (error: NodeJS.ErrnoException) => callback(error, []),
    );
  };
}

function discard(response: http.IncomingMessage): void {
  let bytes = 0;
  response.on('data', (chunk: Buffer) => {
    bytes += chunk.length;
    if (bytes > MOST_ANSWER_BYTES) response.destroy();
  });
}

function answered(status: number): Outcome {
  if (status >= 200 && status < 300) return { status, error: null };
  const note = status >= 300 && status < 400 ? ', and redirects are not followed' : '';
  return { status, error: `The receiver answered ${status}${note}` };
}

function failure(code = 'no code'): Outcome {
  return { status: null, error: REASONS[code] ?? `The request failed (${code})` };
}
