import { errorOf, GameOnError } from './errors.ts';
import { isRepeatable, type Send, withRetries } from './retries.ts';

/** Longer than the gateway waits for a function. */
const ANSWER_SECONDS = 35;
/** A refresh whose answer was lost must be repeated within 30 seconds, or the server ends the session. */
const REFRESH_SECONDS = 10;
/** A repeat opens a spare session, makes a spare pass, or finds its work done. */
const HARMLESS_POST =
  /\/v1\/(auth\/(providers\/[^/]+|logout)|live\/tickets|parties(\/join)?|games\/.+\/resign)$/;

interface Transport {
  /** Gives a success or a 304, and throws for anything else. */
  readonly send: Send;
  close(): void;
}

/** Requests with timeouts and retries, which all end when it is closed. */
export function createTransport(fetch: Send, onWait: (seconds: number) => void): Transport {
  const calls = new Set<AbortController>();
  let closed: GameOnError | undefined;

  async function send(request: Request): Promise<Response> {
    if (closed) throw closed;
    request.signal.throwIfAborted();
    const call = new AbortController();
    request.signal.addEventListener('abort', () => call.abort(request.signal.reason));
    calls.add(call);
    let attempts = 0;
    const once: Send = (copy) => {
      attempts++;
      // A refresh that has left is never cut short: its answer holds the only token that still works.
      return copy.url.endsWith('/v1/auth/refresh')
        ? attempt(fetch, copy, REFRESH_SECONDS)
        : attempt(fetch, copy, ANSWER_SECONDS, call.signal);
    };
    const patiently = withRetries(once, onWait, mayRepeat);
    try {
      const response = await patiently(new Request(request, { signal: call.signal }));
      if (response.ok || response.status === 304) return response;
      throw await errorOf(response, attempts);
    } catch (cause) {
      call.signal.throwIfAborted();
      if (!(cause instanceof TypeError)) throw cause;
      throw new GameOnError('network_error', 'The server did not answer.', { cause, attempts });
    } finally {
      calls.delete(call);
    }
  }

  return {
    send,
    close() {
      closed = new GameOnError('closed', 'This session has been closed.');
      for (const call of calls) call.abort(closed);
    },
  };
}

function mayRepeat(request: Request): boolean {
  return isRepeatable(request) || HARMLESS_POST.test(request.url);
}

/** Silence, and a connection lost in mid-answer, are both thrown as `fetch` throws a network error. */
async function attempt(
  fetch: Send,
  request: Request,
  seconds: number,
  call?: AbortSignal,
): Promise<Response> {
  call?.throwIfAborted();
  const stop = new AbortController();
  const stopped = new Promise<never>((_, reject) => {
    stop.signal.addEventListener('abort', () => reject(new TypeError('No answer in time')));
  });
  const abort = (): void => stop.abort();
  const timer = setTimeout(abort, seconds * 1000);
  call?.addEventListener('abort', abort);
  try {
    return await Promise.race([
      stopped,
      fetch(new Request(request, { signal: stop.signal })).then(readWhole),
    ]);
  } finally {
    clearTimeout(timer);
    call?.removeEventListener('abort', abort);
  }
}

async function readWhole(response: Response): Promise<Response> {
  const body = await response.arrayBuffer();
  return new Response(body.byteLength > 0 ? body : null, response);
}
