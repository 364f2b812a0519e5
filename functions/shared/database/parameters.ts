import { type RawBuilder, sql } from 'kysely';
import { arrayLiteral } from '../../../schema/calls/call.ts';

// The Data API refuses array parameters, so arrays and JSON travel as text and are cast on arrival.

type Json = boolean | number | string | null | Json[] | { [key: string]: Json | undefined };

export function jsonb(value: unknown): RawBuilder<Json> {
  return sql<Json>`${JSON.stringify(value ?? null)}::jsonb`;
}

export function bigintArray(numbers: readonly (number | bigint)[]): RawBuilder<number[]> {
  return sql<number[]>`${`{${numbers.join(',')}}`}::bigint[]`;
}

export function textArray(strings: readonly string[]): RawBuilder<string[]> {
  return sql<string[]>`${arrayLiteral(strings)}::text[]`;
}
