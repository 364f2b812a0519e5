import { Semaphore } from 'async-mutex';
import { hasStatus } from '../../client/errors.ts';
import { createTransport } from '../../client/transport.ts';
import { session } from './session.ts';
import { createStore } from './store.ts';

type Delay = 'waking' | 'unreachable';

/** A database that wakes may refuse with a 503, or just keep a request waiting. */
const SLOW_MS = 3000;

/** Why each request that is held up has no answer yet. */
export const delays = createStore<ReadonlyMap<Request, Delay>>(new Map());

function setDelay(request: Request, delay: Delay | undefined): void {
  if (delays.get().get(request) === delay) return;
  const others = [...delays.get()].filter(([each]) => each !== request);
  delays.set(new Map(delay ? [...others, [request, delay]] : others));
}

/** With the client's timeouts and retries, and `delays` kept up to date. */
async function sendPatiently(request: Request): Promise<Response> {
  let cause: Delay = 'waking';
  const report = (): void => setDelay(request, cause);
  const attempt = (copy: Request): Promise<Response> => {
    cause = 'waking';
    return fetch(copy).catch((error: unknown) => {
      cause = 'unreachable';
      throw error;
    });
  };
  const timer = setTimeout(report, SLOW_MS);
  try {
    return await createTransport(attempt, report).send(request);
  } finally {
    clearTimeout(timer);
    setDelay(request, undefined);
  }
}

/**
 * A player's page reads some thirty lists. On AWS each read in flight takes an instance of a function, and a new account
 * may run only ten, which the players need too.
 */
const reads = new Semaphore(4);

/** The Idempotency-Key of each write that may or may not have happened, by its address and body. */
const unsettled = new Map<string, string>();

/** Somebody who submits the same form again, after it got no answer, must not have it done twice. */
async function sendOnce(request: Request): Promise<Response> {
  const fresh = request.headers.get('Idempotency-Key');
  if (!fresh) return sendPatiently(request);
  const write = `${request.url} ${await request.clone().text()}`;
  const key = unsettled.get(write) ?? fresh;
  request.headers.set('Idempotency-Key', key);
  unsettled.set(write, key);
  const response = await sendPatiently(request);
  unsettled.delete(write);
  return response;
}

/** Sends with the staff's key, and signs them out if it no longer works. */
export async function send(request: Request): Promise<Response> {
  const { staff } = session.get();
  if (staff) request.headers.set('Authorization', `Bearer ${staff.key}`);
  try {
    return await (request.method === 'GET'
      ? reads.runExclusive(() => sendPatiently(request))
      : sendOnce(request));
  } catch (error) {
    if (staff && staff === session.get().staff && hasStatus(error, 401)) {
      session.set({ notice: `The key “${staff.name}” has been revoked or replaced. Sign in with another.` });
    }
    throw error;
  }
}
