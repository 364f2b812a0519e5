import { parse as parseArray } from 'postgres-array';
import type { Naming } from '../../functions/shared/database/naming.ts';
import { decodeText } from '../../functions/shared/database/values.ts';
import type { TextResult } from './connection.ts';

type Decoder = (text: string) => unknown;

/** The OIDs of each built-in type and of its array. PostgreSQL never changes them. */
const OIDS: Readonly<Record<string, readonly [number, number]>> = {
  bool: [16, 1000],
  bytea: [17, 1001],
  name: [19, 1003],
  int8: [20, 1016],
  int2: [21, 1005],
  int4: [23, 1007],
  text: [25, 1009],
  json: [114, 199],
  float4: [700, 1021],
  float8: [701, 1022],
  bpchar: [1042, 1014],
  varchar: [1043, 1015],
  date: [1082, 1182],
  time: [1083, 1183],
  timestamp: [1114, 1115],
  timestamptz: [1184, 1185],
  numeric: [1700, 1231],
  uuid: [2950, 2951],
  jsonb: [3802, 3807],
};

const DECODERS = new Map<number, Decoder>();
for (const [typeName, [scalar, array]] of Object.entries(OIDS)) {
  const decode: Decoder = (text) => decodeText(typeName, text);
  DECODERS.set(scalar, decode);
  DECODERS.set(array, (text) => parseArray(text, decode));
}

export function decodeRows<Row>({ fields, rows }: TextResult, naming: Naming): Row[] {
  const columns = fields.map(({ name, dataTypeID }) => ({
    name: naming.fromSql(name),
    decode: DECODERS.get(dataTypeID),
  }));
  return rows.map((values) => {
    const row: Record<string, unknown> = {};
    columns.forEach(({ name, decode }, index) => {
      const text = values[index] ?? null;
      row[name] = text !== null && decode ? decode(text) : text;
    });
    // The query alone knows the shape of its rows; Kysely's driver interface takes it on trust.
    return row as Row;
  });
}
