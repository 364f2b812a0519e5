import * as z from 'zod';

// Every later release must read what this describes. See docs/backup.md.

export const FORMAT = 'gameon-backup';
export const FORMAT_VERSION = 1;

const migration = z.object({ name: z.string(), checksum: z.string() });
const sequence = z.object({ name: z.string(), value: z.string().regex(/^-?\d+$/), called: z.boolean() });

/** What stays the same in every version of the format. */
export const signature = z.object({ format: z.literal(FORMAT), version: z.int() });

export const header = signature.extend({
  release: z.string(),
  createdAt: z.iso.datetime(),
  migrations: z.array(migration).min(1),
  tables: z.array(z.object({ name: z.string(), columns: z.array(z.string()) })),
  sequences: z.array(sequence),
});

export const tableStart = z.object({ table: z.string() });
export const trailer = z.object({ rows: z.int(), sha256: z.string() });

export type Header = z.output<typeof header>;
export type Migration = z.output<typeof migration>;
export type Sequence = z.output<typeof sequence>;

/** Rows of one table, a line each: a JSON array that holds each value as PostgreSQL's text, or null. */
export interface Batch {
  readonly table: string;
  readonly lines: readonly Buffer[];
}

interface Progress {
  readonly table: string;
  /** So far, in all tables together. */
  readonly rows: number;
}

/** Throwing from it abandons the work. */
export type OnProgress = (progress: Progress) => void;

const NEWLINE = 0x0a;

/** The whole lines, without their ends, and what follows the last. */
export function splitLines(bytes: Buffer): { readonly lines: Buffer[]; readonly rest: Buffer } {
  const lines: Buffer[] = [];
  let start = 0;
  for (let end = bytes.indexOf(NEWLINE); end >= 0; end = bytes.indexOf(NEWLINE, start)) {
    lines.push(bytes.subarray(start, end));
    start = end + 1;
  }
  return { lines, rest: bytes.subarray(start) };
}
