import { checkAgainstDocument } from './contract.ts';

/** A client whose every answer is checked against the OpenAPI document, unless `check` says otherwise. */
export function httpClient(baseUrl, credential, check = checkAgainstDocument) {
  async function send(method, path, body, headers = {}) {
    const response = await fetch(baseUrl + path, {
      method,
      headers: {
        ...(credential && { authorization: `Bearer ${credential}` }),
        ...(body !== undefined && { 'content-type': 'application/json' }),
        ...headers,
      },
      // Text and bytes go as they are, for tests of bad input.
      body: typeof body === 'string' || body instanceof Uint8Array ? body : JSON.stringify(body),
      redirect: 'manual',
    });
    const bytes = Buffer.from(await response.arrayBuffer());
    const text = new TextDecoder().decode(bytes);
    // A save may call itself JSON, and be anything.
    const isJson =
      /json/.test(response.headers.get('content-type') ?? '') && !response.headers.has('content-disposition');
    const answer = {
      status: response.status,
      headers: response.headers,
      body: isJson ? JSON.parse(text) : text || undefined,
    };
    check(method, path, answer);
    return Object.defineProperty(answer, 'bytes', { value: bytes });
  }
  return {
    send,
    get: (path, headers) => send('GET', path, undefined, headers),
    post: (path, body, headers) => send('POST', path, body, headers),
    put: (path, body, headers) => send('PUT', path, body, headers),
    patch: (path, body, headers) => send('PATCH', path, body, headers),
    delete: (path, body, headers) => send('DELETE', path, body, headers),
  };
}

/** The body of a request that must succeed. */
export async function ok(request) {
  const { status, body } = await request;
  if (status >= 300) throw new Error(`Expected success, got ${status}: ${JSON.stringify(body)}`);
  return body;
}

/** `'409 email_taken'` for a refusal, and `'200'` for a success. */
export async function outcome(request) {
  const { status, body } = await request;
  return status >= 400 ? `${status} ${body.code}` : String(status);
}

export const outcomes = (requests) => Promise.all(requests.map(outcome));

/** Every item of a list, following `nextCursor`. */
export async function allItems(client, path, headers) {
  const items = [];
  const separator = path.includes('?') ? '&' : '?';
  for (let cursor = ''; cursor !== null; ) {
    const page = await ok(client.get(`${path}${separator}cursor=${cursor}`, headers));
    items.push(...page.items);
    cursor = page.nextCursor;
  }
  return items;
}
