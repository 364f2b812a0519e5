import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

/** A free port on loopback, for which the ports at `offsets` from it are free too. */
export async function freePort(offsets = []) {
  for (;;) {
    const port = await tryPort(0);
    const neighbours = await Promise.allSettled(offsets.map((offset) => tryPort(port + offset)));
    if (neighbours.every(({ status }) => status === 'fulfilled')) return port;
  }
}

async function tryPort(wanted) {
  const server = createServer();
  await once(server.listen(wanted, '127.0.0.1'), 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

export async function waitUntilUp(child, url) {
  while (!(await fetch(url).catch(() => undefined))?.ok) {
    if ((child.exitCode ?? child.signalCode) !== null)
      throw new Error(`The server ended before ${url} answered`);
    await sleep(100);
  }
}
