import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { Agent, request } from 'node:http';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';

/** What a second of `Retry-After` is scaled down to. */
const SECOND_MS = 25;
const PATIENCE_MS = 300_000;
/** How often a keyed request is sent twice at once, as by a client that timed out early. */
const DOUBLE_RATE = 0.05;

const agent = new Agent({ keepAlive: true });

/** An answer that the docs do not allow, given what the client knows. */
export class WrongAnswer extends Error {}

interface Options {
  readonly body?: unknown;
  readonly headers?: Record<string, string>;
  readonly keyed?: boolean;
  /** Codes that are fair answers. */
  readonly refusals?: readonly string[];
  /** The only fair answer, unless this is false. */
  readonly mustRefuse?: string | false;
  /** The code that says "already done", which is fair only after an attempt that may have done it. */
  readonly ifRepeated?: string;
}

interface Answer {
  readonly body;
  readonly etag?: string;
  readonly refused?: string;
  /** Attempts that may or may not have happened. */
  readonly doubts: number;
}

/** Through `node:http`, which leaves more of the processor to the server than `fetch` does. */
async function attempt(url: string, method: string, headers, body) {
  try {
    const outgoing = request(url, { method, headers, agent }).on('error', () => {});
    const [response] = await once(outgoing.end(JSON.stringify(body)), 'response');
    const status = response.statusCode;
    const isEmpty = !response.headers['content-type'];
    const answer = isEmpty ? void response.resume() : await json(response);
    const { etag, 'retry-after': retryAfter } = response.headers;
    return { status, body: answer, etag, retryAfter: Number(retryAfter) };
  } catch {
    return undefined;
  }
}

/** Sends requests, and repeats them as "Retries" in docs/api.md says. */
export function createSender({ rig, count }, random) {
  async function persist(method: string, path: string, headers, body) {
    const giveUpAt = Date.now() + PATIENCE_MS;
    for (let doubts = 0; Date.now() < giveUpAt; ) {
      const answer = await attempt(`${await rig.server.url()}/v1${path}`, method, headers, body);
      if (answer && answer.status !== 429 && answer.status !== 503) return { ...answer, doubts };
      const reason = answer?.body.code ?? 'no answer';
      count(`repeat after ${reason}`);
      if (answer?.status !== 429 && reason !== 'database_unavailable') doubts += 1;
      await sleep((answer?.retryAfter || 1) * SECOND_MS);
    }
    throw new Error(`${method} ${path} was never answered`);
  }

  return (credential?: string, extraHeaders = {}) =>
    async (method: string, path: string, options: Options = {}): Promise<Answer> => {
      const { body, keyed, refusals = [], mustRefuse, ifRepeated } = options;
      const headers = {
        ...extraHeaders,
        ...options.headers,
        ...(credential && { Authorization: `Bearer ${credential}` }),
        ...(body && { 'Content-Type': 'application/json' }),
        ...(keyed && { 'Idempotency-Key': randomUUID() }),
      };
      count('operations');
      const copies = keyed && random.chance(DOUBLE_RATE) ? 2 : 1;
      if (copies > 1) count('fault: sent twice at once');
      const answers = await Promise.all(
        Array.from({ length: copies }, () => persist(method, path, headers, body)),
      );
      // One copy may be refused just before the world changes in the other's favour.
      const answer = answers.find(({ status }) => status < 300) ?? answers[0];
      if (answer.status < 300) {
        if (mustRefuse) throw new WrongAnswer(`${method} ${path} succeeded, and not ${mustRefuse}`);
        return answer;
      }
      const { code } = answer.body;
      if (code === mustRefuse || refusals.includes(code) || (code === ifRepeated && answer.doubts > 0)) {
        return { ...answer, refused: code };
      }
      const circumstance = code === ifRepeated ? ', though every earlier attempt "changed nothing"' : '';
      throw new WrongAnswer(`${method} ${path} answered ${answer.status} ${code}${circumstance}`);
    };
}

export async function readAll(send, path: string) {
  const items = [];
  for (let from = ''; from !== null; ) {
    const { body } = await send('GET', `${path}${path.includes('?') ? '&' : '?'}limit=100${from}`);
    items.push(...body.items);
    from = body.nextCursor && `&cursor=${encodeURIComponent(body.nextCursor)}`;
  }
  return items;
}
