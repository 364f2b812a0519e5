import { type IncomingMessage, STATUS_CODES } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocketServer } from 'ws';
import type { Database } from '../../functions/shared/database/database.ts';
import type { Logger } from '../../functions/shared/logger.ts';
import {
  forgetConnections,
  openConnection,
  PASS_PARAMETER,
} from '../../functions/shared/push/connections.ts';
import { adoptSocket, GOING_AWAY, MAX_CLIENT_FRAME_BYTES, type PlayerSocket } from './player-socket.ts';

/** The WebSockets that this server holds. */
interface Sockets {
  accept(request: IncomingMessage, stream: Duplex, head: Buffer): void;
  find(connectionId: string): PlayerSocket | undefined;
  close(): Promise<void>;
}

interface SocketDependencies {
  readonly database: Database;
  readonly logger: Logger;
  newConnectionId(): string;
  /** Closes a connection that made room for a newer one, on whichever server holds it. */
  displace(connectionId: string): void;
}

export function createSockets({ database, logger, newConnectionId, displace }: SocketDependencies): Sockets {
  const handshakes = new WebSocketServer({
    noServer: true,
    clientTracking: false,
    maxPayload: MAX_CLIENT_FRAME_BYTES,
    autoPong: false,
  });
  const open = new Map<string, PlayerSocket>();
  const lives = new Set<Promise<void>>();

  /** From a connection's pass to the removal of its row. */
  async function serveSocket(request: IncomingMessage, stream: Duplex, head: Buffer): Promise<void> {
    stream.on('error', () => stream.destroy());
    const ended = new Promise((resolve) => stream.once('close', resolve));
    const id = newConnectionId();
    const pass = new URLSearchParams(request.url?.split('?')[1]).get(PASS_PARAMETER);
    const displaced = pass && (await openConnection(database, pass, id));
    if (!displaced) return refuse(stream, 401);

    for (const other of displaced) displace(other);
    handshakes.handleUpgrade(request, stream, head, (socket) => open.set(id, adoptSocket(socket)));
    await ended;
    open.delete(id);
    await forgetConnections(database, [id]);
  }

  return {
    accept(request, stream, head) {
      const life: Promise<void> = serveSocket(request, stream, head)
        .catch((error: unknown) => {
          logger.warn('A WebSocket could not be recorded', { error });
          refuse(stream, 503);
        })
        .finally(() => lives.delete(life));
      lives.add(life);
    },
    find: (connectionId) => open.get(connectionId),
    async close() {
      // From here on, handshakes are answered 503.
      handshakes.close();
      for (const socket of open.values()) socket.close(GOING_AWAY, 'The server is stopping');
      while (lives.size > 0) await Promise.all(lives);
    },
  };
}

function refuse(stream: Duplex, status: number): void {
  const answer = `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\nContent-Length: 0\r\n\r\n`;
  stream.end(answer, () => stream.destroy());
}
