import type { ArrayValue, ExecuteStatementResponse, Field, SqlParameter } from '@aws-sdk/client-rds-data';
import { CAMEL_CASE } from '../naming.ts';
import { decodeText } from '../values.ts';

export function parameterName(position: number): string {
  return `p${position}`;
}

/** No type hints: the SQL casts every parameter, so a bigint or a Date can travel as exact text. */
export function encodeParameters(values: readonly unknown[]): SqlParameter[] {
  return values.map((value, index) => ({ name: parameterName(index + 1), value: encode(value) }));
}

function encode(value: unknown): Field {
  if (typeof value === 'boolean') return { booleanValue: value };
  if (typeof value !== 'number') return { stringValue: String(value) };
  return Number.isSafeInteger(value) ? { longValue: value } : { doubleValue: value };
}

/** JDBC, whose metadata the service passes on, has names of its own for columns that number themselves. */
const SERIALS: Readonly<Record<string, string>> = { smallserial: 'int2', serial: 'int4', bigserial: 'int8' };

export function decodeRecords<Row>({ records = [], columnMetadata = [] }: ExecuteStatementResponse): Row[] {
  const columns = columnMetadata.map(({ label, name = '', typeName = '' }) => ({
    name: CAMEL_CASE.fromSql(label ?? name),
    // An array's type is its element's, after an underscore.
    typeName: SERIALS[typeName] ?? typeName.replace(/^_/, ''),
  }));
  return records.map((fields) => {
    const row: Record<string, unknown> = {};
    columns.forEach(({ name, typeName }, index) => {
      row[name] = decodeField(typeName, fields[index]);
    });
    // The query alone knows the shape of its rows; Kysely's driver interface takes it on trust.
    return row as Row;
  });
}

function decodeField(typeName: string, field: Field | undefined): unknown {
  if (!field || field.isNull) return null;
  if (field.stringValue !== undefined) return decodeText(typeName, field.stringValue);
  if (field.longValue !== undefined) return exact(field.longValue);
  if (field.arrayValue) return decodeArray(typeName, field.arrayValue);
  if (field.blobValue) return Buffer.from(field.blobValue);
  return field.booleanValue ?? field.doubleValue;
}

function decodeArray(typeName: string, array: ArrayValue): unknown[] {
  if (array.stringValues)
    return array.stringValues.map((text) => (text === null ? null : decodeText(typeName, text)));
  if (array.longValues) return array.longValues.map((long) => (long === null ? null : exact(long)));
  return array.booleanValues ?? array.doubleValues ?? [];
}

function exact(long: number): number {
  if (Number.isSafeInteger(long)) return long;
  throw new RangeError('The Data API sent a bigint as a number, which rounded it. Cast it to text.');
}
