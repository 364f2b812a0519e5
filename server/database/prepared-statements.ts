import type pg from 'pg';
import type { TextResult } from './connection.ts';

/** Each takes some tens of kilobytes in PostgreSQL, on every connection. */
export const DEFAULT_PREPARED_STATEMENTS = 300;

/** Also PostgreSQL's code for a prepared statement whose result columns a migration has changed. */
const FEATURE_NOT_SUPPORTED = '0A000';

/** Runs the statements of one connection by name, so that PostgreSQL does not parse and plan each anew. */
export class PreparedStatements {
  readonly #names = new Map<string, string>();
  #prepared = 0;

  constructor(
    private readonly client: pg.ClientBase,
    private readonly limit: number,
  ) {}

  /** The connection should then be closed. Its successor prepares only what is still in use. */
  get isFull(): boolean {
    return this.limit > 0 && this.#prepared >= this.limit;
  }

  async run(text: string, values: string[]): Promise<TextResult> {
    const name = this.#nameOf(text, values);
    try {
      return await this.client.query({ name, text, values, rowMode: 'array' });
    } catch (error) {
      if (!(name && error instanceof Error && 'code' in error && error.code === FEATURE_NOT_SUPPORTED))
        throw error;
      this.#names.delete(text);
      return this.client.query({ text, values, rowMode: 'array' });
    }
  }

  #nameOf(text: string, values: string[]): string | undefined {
    // A transaction would not survive the failure above. Text without values may be several statements.
    if (this.client.getTransactionStatus() !== 'I' || values.length === 0) return undefined;
    if (!this.#names.has(text) && this.#prepared < this.limit) this.#names.set(text, `s${++this.#prepared}`);
    return this.#names.get(text);
  }
}
