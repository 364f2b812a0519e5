import { setImmediate } from 'node:timers/promises';
import * as z from 'zod';
import type { Database } from '../../functions/shared/database/database.ts';
import type { Logger } from '../../functions/shared/logger.ts';
import { notify, type Subscription, subscribe } from './notifications.ts';

/** A frame's text, or null to close a connection that was displaced. */
export type Order = string | null;

/** Carries orders to the servers that share this PostgreSQL. */
interface Relay extends Subscription {
  /** Queues the order and returns at once. Throws if too much already waits for that server. */
  send(serverId: string, connectionId: string, order: Order): void;
}

interface RelayDependencies {
  readonly database: Database;
  readonly databaseUrl: string;
  readonly logger: Logger;
  readonly serverId: string;
  obey(connectionId: string, order: Order): void;
}

/** What waits for one server. Neighbouring orders with the same text share an entry, so the text goes once. */
interface Backlog {
  readonly entries: [order: Order, connectionIds: string[]][];
  characters: number;
}

/** Bounds the memory that a stalled database can cost. */
const MAX_BACKLOG_CHARACTERS = 8_000_000;

const backlogEntries = z.array(z.tuple([z.string().nullable(), z.array(z.string())]));

const channelOf = (serverId: string): string => `gameon_push_${serverId}`;

export async function openRelay(dependencies: RelayDependencies): Promise<Relay> {
  const { database, databaseUrl, logger, obey } = dependencies;
  const subscription = await subscribe(databaseUrl, channelOf(dependencies.serverId), logger, (text) => {
    try {
      for (const [order, ids] of backlogEntries.parse(JSON.parse(text))) {
        for (const id of ids) obey(id, order);
      }
    } catch {
      // The error would quote players' messages.
      logger.warn('A notification from another server was unreadable', {});
    }
  });

  const backlogs = new Map<string, Backlog>();
  const drains = new Set<Promise<unknown>>();

  /** One statement at a time keeps the frames in order. The slower the database, the more each one carries. */
  async function drain(serverId: string, backlog: Backlog): Promise<void> {
    // Lets the write that began this backlog queue the rest of its frames.
    await setImmediate();
    while (backlog.entries.length > 0) {
      const text = JSON.stringify(backlog.entries.splice(0));
      backlog.characters = 0;
      await notify(database, channelOf(serverId), text).catch((error: unknown) =>
        logger.warn('push incomplete', { reason: String(error) }),
      );
    }
    backlogs.delete(serverId);
  }

  function startBacklog(serverId: string): Backlog {
    const backlog: Backlog = { entries: [], characters: 0 };
    backlogs.set(serverId, backlog);
    const drained: Promise<unknown> = drain(serverId, backlog).finally(() => drains.delete(drained));
    drains.add(drained);
    return backlog;
  }

  return {
    send(serverId, connectionId, order) {
      const backlog = backlogs.get(serverId) ?? startBacklog(serverId);
      if (backlog.characters > MAX_BACKLOG_CHARACTERS)
        throw new Error('Too many frames wait for another server');
      const last = backlog.entries.at(-1);
      if (last?.[0] === order) {
        last[1].push(connectionId);
      } else {
        backlog.entries.push([order, [connectionId]]);
        backlog.characters += order?.length ?? 0;
      }
      backlog.characters += connectionId.length;
    },
    async close() {
      await Promise.all([...drains, subscription.close()]);
    },
  };
}
