import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { z } from 'zod';
import type { DataApiOptions } from '../../../functions/shared/database/data-api/connect.ts';
import type { ConnectionPool } from '../../../server/database/connection.ts';
import { type Call, FAULT_REFUSALS, type Fault, type FaultOptions, Faults } from './faults.ts';
import { type Leniency, Operations } from './operations.ts';
import { invalid, Refusal } from './refusal.ts';
import { parseRequest } from './requests.ts';
import { Sessions } from './sessions.ts';

export interface DataApiStandIn {
  readonly endpoint: string;
  /** What `connectDataApi` needs to reach it, but for a deadline. */
  readonly connection: Required<Omit<DataApiOptions, 'deadline' | 'mayRepeat'>>;
  readonly calls: Call[];
  openTransactions(): number;
  inject(fault: Fault, options?: FaultOptions): void;
  clearFaults(): void;
  /** The next request on any socket that is open now is reset, as after a Lambda freeze. */
  forgetSockets(): void;
  /** Closes the pool too. */
  close(): Promise<void>;
}

interface StandInOptions extends Leniency {
  readonly onCall?: (call: Call) => void;
  readonly transactionIdleMs?: number;
  /**
   * The connections of the login that a secret holds, or `undefined` for an unknown secret. Asked on each call;
   * whoever makes a pool closes it. Without this, every secret leads to the stand-in's own pool.
   */
  readonly poolFor?: (secretArn: string) => ConnectionPool | undefined | Promise<ConnectionPool | undefined>;
}

const MAX_REQUEST_BYTES = 4 * 1024 * 1024;
const callDetails = z.object({ sql: z.string().optional(), transactionId: z.string().optional() });

/** A Data API on loopback for the real SDK to talk to. It takes any cluster and any signature. */
export async function startDataApi(
  pool: ConnectionPool,
  options: StandInOptions = {},
): Promise<DataApiStandIn> {
  const { poolFor = () => pool, transactionIdleMs = 180_000 } = options;
  const sessions = new Sessions(async (secretArn) => {
    const login = await poolFor(secretArn);
    if (!login) throw new Refusal('SecretsErrorException', `The secret ${secretArn} was not found`);
    return login;
  }, transactionIdleMs);
  const operations = new Operations(sessions, options);
  const faults = new Faults();
  const calls: Call[] = [];
  let knownSockets = new WeakSet<Socket>();

  async function serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (!knownSockets.has(request.socket)) return void request.socket.resetAndDestroy();
    const body = await readBody(request);
    const call = { operation: request.url?.slice(1) ?? '', ...parseRequest(callDetails, body) };
    calls.push(call);
    options.onCall?.(call);

    const fault = faults.take(call);
    if (fault === 'hang') return;
    if (fault === 'reset') return void request.socket.resetAndDestroy();
    if (fault === 'lost-answer') {
      await Promise.allSettled([operations.perform(call.operation, body)]);
      response.destroy();
      return;
    }
    if (fault) throw FAULT_REFUSALS[fault];
    const answer = await operations.perform(call.operation, body);
    response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify(answer));
  }

  const server = createServer((request, response) => {
    serve(request, response).catch((error: unknown) => refuse(response, error));
  });
  server.on('connection', (socket) => knownSockets.add(socket));
  // Closing an idle socket just as the SDK reuses it would be a fault that no test asked for.
  server.keepAliveTimeout = 0;
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const endpoint = `http://127.0.0.1:${z.object({ port: z.number() }).parse(server.address()).port}`;

  return {
    endpoint,
    connection: {
      resourceArn: 'arn:aws:rds:us-east-1:000000000000:cluster:gameon',
      secretArn: 'arn:aws:secretsmanager:us-east-1:000000000000:secret:gameon',
      database: 'gameon',
      clientConfig: {
        endpoint,
        region: 'us-east-1',
        credentials: { accessKeyId: 'test', secretAccessKey: 'test' },
      },
    },
    calls,
    openTransactions: () => sessions.openTransactions,
    inject: (fault, faultOptions) => faults.add(fault, faultOptions),
    clearFaults: () => faults.clear(),
    forgetSockets() {
      knownSockets = new WeakSet();
    },
    async close() {
      server.close().closeAllConnections();
      await sessions.close();
      await pool.close();
    },
  };
}

async function readBody(request: IncomingMessage): Promise<unknown> {
  const bytes = await buffer(request);
  if (!/^AWS4-HMAC-SHA256 .*\/rds-data\/aws4_request/.test(request.headers.authorization ?? '')) {
    throw new Refusal('AccessDeniedException', 'The request is not signed for rds-data');
  }
  if (bytes.length > MAX_REQUEST_BYTES) throw invalid('The request exceeds 4 MiB');
  return JSON.parse(bytes.toString());
}

function refuse(response: ServerResponse, error: unknown): void {
  const { status, type, message } =
    error instanceof Refusal ? error : new Refusal('InternalServerErrorException', String(error));
  response.writeHead(status, { 'content-type': 'application/json', 'x-amzn-errortype': type });
  response.end(JSON.stringify({ message }));
}
