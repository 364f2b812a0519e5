import type { CompiledQuery, DatabaseConnection, Dialect, Driver, QueryResult } from 'kysely';
import { createDialect, transactionModes } from '../../functions/shared/database/dialect.ts';
import { DatabaseUnavailableError, SqlError } from '../../functions/shared/database/errors.ts';
import { abortedTransaction, classify, unavailable } from '../../functions/shared/database/failures.ts';
import { CAMEL_CASE, type Naming } from '../../functions/shared/database/naming.ts';
import {
  type ConnectionPool,
  NoConnectionError,
  type PooledConnection,
  type TextResult,
} from './connection.ts';
import { decodeRows } from './text-rows.ts';

/** The dialect of the two engines that speak PostgreSQL's own protocol: `pg` and PGlite. */
export function createWireDialect(pool: ConnectionPool, naming: Naming = CAMEL_CASE): Dialect {
  const driver: Driver = {
    init: async () => {},
    async acquireConnection() {
      try {
        return new WireConnection(await pool.acquire(), naming);
      } catch (error) {
        throw translate(error, false);
      }
    },
    beginTransaction: (connection: WireConnection, settings) => connection.begin(transactionModes(settings)),
    commitTransaction: (connection: WireConnection) => connection.commit(),
    rollbackTransaction: (connection: WireConnection) => connection.rollback(),
    releaseConnection: async (connection: WireConnection) => connection.release(),
    destroy: () => pool.close(),
  };
  return createDialect(driver, (position) => `$${position}`, naming);
}

class WireConnection implements DatabaseConnection {
  private inTransaction = false;
  private broken = false;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly session: PooledConnection,
    private readonly naming: Naming,
  ) {}

  async executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    const result = await this.run(sql, parameters.map(String), !this.inTransaction);
    return { rows: decodeRows<Row>(result, this.naming), numAffectedRows: BigInt(result.rowCount ?? 0) };
  }

  streamQuery(): never {
    throw new Error('The Data API cannot stream, so no driver does. Read in pages.');
  }

  async begin(modes: string): Promise<void> {
    await this.run(`begin ${modes}`.trim(), [], false);
    this.inTransaction = true;
  }

  async commit(): Promise<void> {
    const { command } = await this.run('commit', [], true);
    this.inTransaction = false;
    if (command === 'ROLLBACK') throw abortedTransaction();
  }

  async rollback(): Promise<void> {
    // Closing the connection rolls back too, and the caller needs the error that led here, not this one.
    await this.run('rollback', [], false).catch(() => {
      this.broken = true;
    });
    this.inTransaction = false;
  }

  release(): void {
    this.session.release(this.broken);
  }

  private run(sql: string, parameters: string[], commits: boolean): Promise<TextResult> {
    const result = this.queue
      .then(() => this.session.run(sql, parameters))
      .catch((error: unknown) => {
        const failure = translate(error, commits);
        this.broken ||= failure instanceof DatabaseUnavailableError;
        throw failure;
      });
    this.queue = result.catch(() => {});
    return result;
  }
}

/** Both engines give the server's own errors a `severity`. Anything else came from the connection. */
function translate(error: unknown, commits: boolean): Error {
  if (error instanceof NoConnectionError) return translate(error.cause, false);
  if (!(error instanceof Error && 'severity' in error && 'code' in error)) return unavailable(error, commits);
  const name = 'constraint' in error ? error.constraint : undefined;
  // The Data API passes on nothing but the message, so a name that is not in it is withheld here too.
  const constraint = typeof name === 'string' && error.message.includes(name) ? name : undefined;
  return classify(new SqlError(error.message, String(error.code), constraint), commits);
}
