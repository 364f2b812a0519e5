import type pg from 'pg';
import { sha256 } from '../../functions/shared/auth/secrets.ts';
import type { TextResult } from './connection.ts';

/** Each takes some tens of kilobytes in PostgreSQL, on every connection. */
export const DEFAULT_PREPARED_STATEMENTS = 300;

/** "Not supported", which is also what PostgreSQL says once a migration has changed a statement's columns. */
const OUTDATED = '0A000';
/** Either of these comes when a pooler has swapped the session behind this connection, or reset it. */
const NAME_TAKEN = '42P05';
/** This one also when the statement before it in a pipeline failed to prepare that name. */
const NAME_UNKNOWN = '26000';

/** Runs the statements of one connection by name, so that PostgreSQL does not parse and plan each anew. */
export class PreparedStatements {
  readonly #names = new Map<string, string>();
  readonly #namesThatWorked = new Set<string | undefined>();
  #prepared = 0;

  constructor(
    private readonly client: pg.ClientBase,
    private limit: number,
  ) {}

  /** The connection should then be closed. Its successor prepares only what is still in use. */
  get isFull(): boolean {
    return this.limit > 0 && this.#prepared >= this.limit;
  }

  async run(text: string, values: string[]): Promise<TextResult> {
    const name = this.#nameOf(text, values);
    try {
      const result = await this.client.query({ name, text, values, rowMode: 'array' });
      this.#namesThatWorked.add(name);
      return result;
    } catch (error) {
      const code = name && error instanceof Error && 'code' in error ? String(error.code) : '';
      if (code === OUTDATED) this.#names.delete(text);
      else if (code !== NAME_TAKEN && code !== NAME_UNKNOWN) throw error;
      else if (code === NAME_TAKEN || this.#namesThatWorked.has(name)) this.limit = 0;
      return this.client.query({ text, values, rowMode: 'array' });
    }
  }

  #nameOf(text: string, values: string[]): string | undefined {
    // A transaction would not survive the failures above. Text without values may be several statements.
    if (this.limit === 0 || this.client.getTransactionStatus() !== 'I' || values.length === 0)
      return undefined;
    if (!this.#names.has(text) && !this.isFull) {
      // With the hash, a name means the same in any session that a pooler may give us.
      this.#names.set(text, `${++this.#prepared} ${sha256(text)}`);
    }
    return this.#names.get(text);
  }
}
