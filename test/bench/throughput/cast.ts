// What both products are given, so that they hold the same amount of everything.

/** Each may send 300 messages a minute, so together they stay far below the limit. */
export const PLAYERS = 1000;
export const FRIENDS = 100;
export const CONVERSATIONS = 100;
export const MESSAGES = 50;
export const MESSAGE = 'Anyone up for another round tonight?';

/** Stands for a number that is higher in every request sent. `requests.lua` knows it too. */
export const SERIAL = '###############';

let latestSerial = 0;

/** It has 15 digits, and stays ahead of those that wrk counts on from it. */
export function nextSerial() {
  latestSerial = Math.max(latestSerial + 1, Date.now() * 100);
  return latestSerial;
}

export const deviceOf = (number) => `device-secret-of-the-benchmark-${number}`;

/** About 1 KB, and different each time: a store may skip a write that changes nothing. */
export const SAVE = JSON.stringify({
  turn: SERIAL,
  inventory: Array.from({ length: 36 }, (_, slot) => ({ item: `item-${slot}`, count: slot })),
});

export function request(method, path, authorization, body) {
  return { method, path, authorization, body: typeof body === 'object' ? JSON.stringify(body) : body };
}

/** Sends one request as wrk would, and gives its answer and the serial number that it had. */
export async function send(port, { method, path, authorization, body }) {
  const serial = nextSerial();
  const response = await fetch(`http://127.0.0.1:${port}${path}`, {
    method,
    headers: { 'Content-Type': 'application/json', ...(authorization && { Authorization: authorization }) },
    body: body?.replace(SERIAL, serial),
  });
  const text = await response.text();
  if (!response.ok) throw new Error(`${method} ${path} got ${response.status}: ${text}`);
  return { answer: text && JSON.parse(text), serial };
}

/** Gives what `work` gives for each number below `count`, a few at a time. */
export async function forEachOf(count, work) {
  const results = [];
  while (results.length < count) {
    const batch = Array.from({ length: Math.min(10, count - results.length) }, (_, n) => results.length + n);
    results.push(...(await Promise.all(batch.map(work))));
  }
  return results;
}
