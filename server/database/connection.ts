/** A result as PostgreSQL sends it: every value is still text. */
export interface TextResult {
  readonly command?: string;
  readonly rowCount?: number | null;
  readonly fields: readonly { readonly name: string; readonly dataTypeID: number }[];
  readonly rows: readonly (readonly (string | null)[])[];
}

/** One connection, held by one user until it is released. */
export interface PooledConnection {
  run(sql: string, parameters: string[]): Promise<TextResult>;
  release(broken: boolean): void;
}

export interface ConnectionPool {
  acquire(): Promise<PooledConnection>;
  close(): Promise<void>;
}

/** From a `run` that had to get its connection first, and could not. Nothing was sent. */
export class NoConnectionError extends Error {
  constructor(cause: unknown) {
    super('No connection', { cause });
  }
}
