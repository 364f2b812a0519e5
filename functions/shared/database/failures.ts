import { DatabaseUnavailableError, SqlError } from './errors.ts';

/** The connection broke or the server is going down, possibly just after a commit. */
export const CONNECTION_ENDED = /^(080|57P)/;
/** The server ran out of something, or cancelled a statement that took too long. */
const GAVE_UP = /^(53|57014)/;

export function unavailable(cause: unknown, mayHaveCommitted: boolean): DatabaseUnavailableError {
  const reason = cause instanceof Error ? cause.message || cause.name : String(cause);
  return new DatabaseUnavailableError(
    `The database is unavailable: ${reason}`,
    { mayHaveCommitted, retryAfterSeconds: 1 },
    { cause },
  );
}

/** Tells a verdict on the statement from trouble with the server. `commits`: success would have been final. */
export function classify(error: SqlError, commits: boolean): SqlError | DatabaseUnavailableError {
  if (CONNECTION_ENDED.test(error.sqlState)) return unavailable(error, commits);
  if (GAVE_UP.test(error.sqlState)) return unavailable(error, false);
  return error;
}

/** PostgreSQL answers such a commit by rolling back in silence, which must not pass for success. */
export function abortedTransaction(): SqlError {
  return new SqlError('the transaction was rolled back because one of its statements failed', '25P02');
}
