import pg from 'pg';
import { createDatabase, type Database } from '../../functions/shared/database/database.ts';
import type { Logger } from '../../functions/shared/logger.ts';
import type { ConnectionPool } from './connection.ts';
import { LOCK_TIMEOUT_MS, withLockRetries } from './lock-retries.ts';
import { withPipelining } from './pipelining.ts';
import { DEFAULT_PREPARED_STATEMENTS, PreparedStatements } from './prepared-statements.ts';
import { createWireDialect } from './wire-dialect.ts';

/** The Data API's limit, so that a statement too slow for production is too slow here. */
const STATEMENT_TIMEOUT_MS = 45_000;

export function connectPostgres(url: string, logger: Logger): Database {
  return createDatabase(createWireDialect(createPostgresPool(url, logger)));
}

/** For serving requests, where those that wait for one locked row must not hold up the rest. */
export function connectPostgresForServing(
  url: string,
  logger: Logger,
  poolSize: number,
  preparedLimit: number,
): Database {
  // Whoever turns prepared statements off has a pooler in between, which may not expect a pipeline either.
  const pipeline = preparedLimit > 0;
  const overrides = { max: poolSize, lock_timeout: LOCK_TIMEOUT_MS, pipeline };
  const pool = createPostgresPool(url, logger, overrides, preparedLimit);
  const patient = withLockRetries(pipeline ? withPipelining(pool) : pool, STATEMENT_TIMEOUT_MS);
  return createDatabase(createWireDialect(patient));
}

export function createPostgresPool(
  url: string,
  logger: Logger,
  overrides: Pick<pg.PoolConfig, 'max' | 'lock_timeout' | 'pipeline'> = {},
  preparedLimit: number = DEFAULT_PREPARED_STATEMENTS,
): ConnectionPool {
  const pool = new pg.Pool({
    connectionString: url,
    application_name: 'gameon',
    // The planner overrates some routines, and compiling a statement then takes far longer than running it.
    options: '-c timezone=UTC -c datestyle=ISO -c jit=off',
    connectionTimeoutMillis: 10_000,
    statement_timeout: STATEMENT_TIMEOUT_MS,
    // A server that has vanished cannot report its own timeout.
    query_timeout: STATEMENT_TIMEOUT_MS + 5_000,
    keepAlive: true,
    types: { getTypeParser: () => (text: string) => text },
    ...overrides,
  });
  // An 'error' event that nobody hears ends the process. The pool listens to idle clients only; a client in
  // use also fails its next query, which is where that error is reported.
  pool.on('error', (error) => logger.warn('An idle database connection was lost', { reason: error.message }));
  pool.on('connect', (client) => client.on('error', () => {}));
  const statementsOf = new WeakMap<pg.PoolClient, PreparedStatements>();

  return {
    async acquire() {
      const client = await pool.connect();
      const statements = statementsOf.get(client) ?? new PreparedStatements(client, preparedLimit);
      statementsOf.set(client, statements);
      return {
        run(text, values) {
          // So that the statements of a batch leave in one write.
          const { stream } = client.connection;
          stream.cork();
          process.nextTick(() => stream.uncork());
          return statements.run(text, values);
        },
        release: (broken) => client.release(broken || statements.isFull),
      };
    },
    close: () => pool.end(),
  };
}
