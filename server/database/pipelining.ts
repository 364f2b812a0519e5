import { setImmediate as endOfTurn } from 'node:timers/promises';
import pg from 'pg';
import { CONNECTION_ENDED } from '../../functions/shared/database/failures.ts';
import {
  type ConnectionPool,
  NoConnectionError,
  type PooledConnection,
  type TextResult,
} from './connection.ts';

const MOST_IN_A_BATCH = 8;
/** Longer than a busy server keeps an answer waiting, and shorter than the lock timeout. */
const SLOW_MS = 80;
/** For this long after a slow run, a statement gets a connection of its own. */
const SLOW_FOR_MS = 10_000;
const MOST_REMEMBERED = 1000;

interface Batch {
  readonly session: Promise<PooledConnection>;
  waiting: number;
  isBroken: boolean;
}

/**
 * Sends the quick statements of one turn of the event loop down one connection, without waiting for each answer.
 * Each still commits or fails by itself. PostgreSQL then wakes one process for all of them, which halves its work
 * on a simple read. A server with time to spare has one statement a turn, and works as it would without this.
 * The pool's connections must have `pipeline` set.
 */
export function withPipelining(pool: ConnectionPool): ConnectionPool {
  /** From when each statement counts as quick. One that has never run is not listed, and may be slow. */
  const quickFrom = new Map<string, number>();
  let gathering: Batch | undefined;

  function connect(): Promise<PooledConnection> {
    return pool.acquire().catch((cause: unknown) => Promise.reject(new NoConnectionError(cause)));
  }

  function startBatch(): Batch {
    const session = endOfTurn()
      .then(connect)
      .finally(() => {
        if (gathering?.session === session) gathering = undefined;
      });
    return { session, waiting: 0, isBroken: false };
  }

  async function runInBatch(sql: string, parameters: string[]): Promise<TextResult> {
    if (!gathering || gathering.waiting === MOST_IN_A_BATCH) gathering = startBatch();
    const batch = gathering;
    batch.waiting++;
    const session = await batch.session;
    try {
      return await runTimed(session, sql, parameters);
    } catch (error) {
      batch.isBroken ||= !isRefusal(error);
      throw error;
    } finally {
      if (--batch.waiting === 0) session.release(batch.isBroken);
    }
  }

  async function runTimed(session: PooledConnection, sql: string, parameters: string[]): Promise<TextResult> {
    // Text without values may be `begin`, which must never reach a shared connection.
    if (parameters.length === 0) return session.run(sql, parameters);
    const startedAt = performance.now();
    try {
      return await session.run(sql, parameters);
    } finally {
      const now = performance.now();
      if (quickFrom.size >= MOST_REMEMBERED) quickFrom.clear();
      if (now - startedAt > SLOW_MS) quickFrom.set(sql, now + SLOW_FOR_MS);
      else if (!quickFrom.has(sql)) quickFrom.set(sql, now);
    }
  }

  return {
    async acquire() {
      let own: PooledConnection | undefined;
      return {
        async run(sql, parameters) {
          const isQuick = (quickFrom.get(sql) ?? Number.POSITIVE_INFINITY) <= performance.now();
          if (isQuick && !own) return runInBatch(sql, parameters);
          own ??= await connect();
          return runTimed(own, sql, parameters);
        },
        release: (broken) => own?.release(broken),
      };
    },
    close: () => pool.close(),
  };
}

function isRefusal(error: unknown): boolean {
  return error instanceof pg.DatabaseError && !CONNECTION_ENDED.test(error.code ?? '');
}
