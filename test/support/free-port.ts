import { once } from 'node:events';
import { createServer } from 'node:net';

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
