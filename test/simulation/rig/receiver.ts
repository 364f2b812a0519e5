import { createHmac } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { seededRandom } from '../random.ts';

const FAILURE_RATE = 0.1;

/** A webhook's receiver, which notes every request, and sometimes answers 500 or hangs up. */
export async function startReceiver({ seed, history, count }) {
  const random = seededRandom(seed, 'receiver');
  let key = Buffer.alloc(0);

  function receive({ headers }, body: string, response): void {
    const [id, time, signatures] = ['id', 'timestamp', 'signature'].map((name) => headers[`webhook-${name}`]);
    const signature = `v1,${createHmac('sha256', key).update(`${id}.${time}.${body}`).digest('base64')}`;
    const isAccepted = !random.chance(FAILURE_RATE);
    history.deliveries.push({ id, body, at: Date.now(), isSigned: signatures === signature, isAccepted });
    if (isAccepted) return void response.writeHead(204).end();
    count('fault: webhook failed');
    if (random.chance(0.5)) response.writeHead(500).end();
    else response.destroy();
  }

  const server = createServer((request, response) => {
    let body = '';
    request.setEncoding('utf8').on('data', (chunk) => {
      body += chunk;
    });
    request.on('end', () => receive(request, body, response));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    trust(secret: string): void {
      key = Buffer.from(secret.replace('whsec_', ''), 'base64');
    },
    close: () => server.close().closeAllConnections(),
  };
}
