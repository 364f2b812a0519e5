import { invalid, Refusal } from './refusal.ts';
import type { Parameter } from './requests.ts';
import { scanSql } from './scan-sql.ts';

interface Statement {
  readonly sql: string;
  readonly values: string[];
}

const HINTS = {
  UUID: { type: 'uuid', form: /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i },
  DATE: { type: 'date', form: /^\d{4}-\d\d-\d\d$/ },
  TIME: { type: 'time', form: /^\d\d:\d\d:\d\d(\.\d+)?$/ },
  TIMESTAMP: { type: 'timestamp', form: /^\d{4}-\d\d-\d\d \d\d:\d\d:\d\d(\.\d+)?$/ },
  DECIMAL: { type: 'numeric', form: /^[+-]?\d+(\.\d+)?$/ },
  JSON: { type: 'jsonb', form: /\S/ },
};

/** Gives each parameter the type that the service binds, so that PostgreSQL cannot infer a kinder one. */
export function bind(sql: string, parameters: readonly Parameter[], lenient: boolean): Statement {
  const byName = new Map<string, Parameter>();
  for (const parameter of parameters) {
    if (byName.has(parameter.name)) throw invalid(`Duplicate parameter: ${parameter.name}`);
    if ('arrayValue' in parameter.value) throw invalid('Array parameters are not supported.');
    byName.set(parameter.name, parameter);
  }

  const values: string[] = [];
  const bound = scanSql(
    sql,
    (name) => {
      const parameter = byName.get(name);
      if (!parameter) throw invalid(`Cannot find parameter: ${name}`);
      const typed = typeOf(parameter);
      return typed ? `($${values.push(typed.text)}::${typed.type})` : 'null';
    },
    lenient,
  );
  return { sql: bound, values };
}

function typeOf({ value, typeHint }: Parameter): { type: string; text: string } | undefined {
  if ('booleanValue' in value) return { type: 'boolean', text: String(value.booleanValue) };
  if ('longValue' in value) return { type: 'bigint', text: String(value.longValue) };
  if ('doubleValue' in value) return { type: 'float8', text: String(value.doubleValue) };
  if ('blobValue' in value)
    return { type: 'bytea', text: `\\x${Buffer.from(value.blobValue, 'base64').toString('hex')}` };
  if (!('stringValue' in value)) return undefined;
  if (!typeHint) return { type: 'text', text: value.stringValue };

  const { type, form } = HINTS[typeHint];
  if (!form.test(value.stringValue))
    throw new Refusal('DatabaseErrorException', `Cannot parse ${typeHint} parameter`);
  return { type, text: value.stringValue };
}
