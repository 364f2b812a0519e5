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
/** A statement that runs less often than this, such as a job's, gains little from a batch, and may have work piled up. */
const QUICK_FOR_MS = 1000;
const MOST_REMEMBERED = 1000;

interface Pace {
  readonly isQuick: boolean;
  readonly until: number;
}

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
  const paces = new Map<string, Pace>();
  let gathering: Batch | undefined;

  /** Undefined for a statement that has not run lately. */
  function isQuick(sql: string): boolean | undefined {
    const pace = paces.get(sql);
    return pace && pace.until > performance.now() ? pace.isQuick : undefined;
  }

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
      if (paces.size >= MOST_REMEMBERED) paces.clear();
      if (now - startedAt > SLOW_MS) paces.set(sql, { isQuick: false, until: now + SLOW_FOR_MS });
      else if (isQuick(sql) !== false) paces.set(sql, { isQuick: true, until: now + QUICK_FOR_MS });
    }
  }

  return {
    async acquire() {
      let own: PooledConnection | undefined;
      return {
        async run(sql, parameters) {
          if (!own && isQuick(sql)) return runInBatch(sql, parameters);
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
