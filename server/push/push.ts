import { randomBytes } from 'node:crypto';
import type { Database } from '../../functions/shared/database/database.ts';
import type { Logger } from '../../functions/shared/logger.ts';
import type { PostFrame } from '../../functions/shared/push/deliver.ts';
import type { WebSocketRoute } from '../listen.ts';
import type { LocalSettings } from '../settings.ts';
import { type Order, openRelay } from './relay.ts';
import { createSockets } from './sockets.ts';

/** Does in this process what API Gateway's WebSocket API does on AWS. */
interface Push extends WebSocketRoute {
  readonly postFrame: PostFrame;
  socketUrl(requestUrl: string): string;
  close(): Promise<void>;
}

const PATH = '/v1/live';
const NORMAL_CLOSURE = 1000;

export async function startPush(
  database: Database,
  { DATABASE_URL, GAMEON_LIVE_URL }: LocalSettings,
  logger: Logger,
): Promise<Push> {
  // A connection's id starts with that of the server which holds it.
  const serverId = randomBytes(6).toString('hex');
  let connections = 0;
  const sockets = createSockets({
    database,
    logger,
    newConnectionId: () => `${serverId}.${++connections}`,
    displace: (id) =>
      dispatch(id, null).catch((error: unknown) =>
        logger.warn('A displaced WebSocket stays open', { error }),
      ),
  });
  const relay = DATABASE_URL
    ? await openRelay({ database, databaseUrl: DATABASE_URL, logger, serverId, obey })
    : undefined;

  function obey(connectionId: string, order: Order): 'sent' | 'gone' {
    const socket = sockets.find(connectionId);
    if (order !== null) return socket?.send(order) ?? 'gone';
    socket?.close(NORMAL_CLOSURE, 'Too many devices');
    return 'gone';
  }

  async function dispatch(connectionId: string, order: Order): Promise<'sent' | 'gone'> {
    const holder = /^(\w{12})\./.exec(connectionId)?.[1];
    if (!relay || !holder || holder === serverId) return obey(connectionId, order);
    relay.send(holder, connectionId, order);
    return 'sent';
  }

  return {
    path: PATH,
    accept: sockets.accept,
    postFrame: dispatch,
    // The address by which the caller reached us, which the one that we are bound to need not be.
    socketUrl: (requestUrl) => GAMEON_LIVE_URL ?? `ws://${new URL(requestUrl).host}${PATH}`,
    async close() {
      await Promise.all([sockets.close(), relay?.close()]);
    },
  };
}
