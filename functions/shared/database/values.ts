/** Decodes a value from its text. Every driver ends up here, which is why they agree. */
export function decodeText(typeName: string, text: string): unknown {
  switch (typeName) {
    case 'int2':
    case 'int4':
    case 'float4':
    case 'float8':
      return Number(text);
    case 'int8':
      return decodeInteger(text);
    case 'bool':
      return text === 't';
    case 'json':
    case 'jsonb':
      return JSON.parse(text);
    case 'timestamp':
    case 'timestamptz':
      return decodeTimestamp(text);
    case 'bytea':
      return Buffer.from(text.slice('\\x'.length), 'hex');
    default:
      return text;
  }
}

function decodeInteger(text: string): number | bigint {
  const number = Number(text);
  return Number.isSafeInteger(number) ? number : BigInt(text);
}

const TIMESTAMP = /^(\d{4}-\d\d-\d\d) ([\d:.]+)(?:([+-])(\d\d)(?::(\d\d))?(?::(\d\d))?)?$/;

const UTC_TIMESTAMP = /^(\d{4}-\d\d-\d\d) (\d\d:\d\d:\d\d)(?:\.(\d{1,3})\d*)?(?:\+00)?$/;

/** A date that knows its JSON, so never set it. Writing a plain date costs more than all the rest of a row. */
class StoredTime extends Date {
  readonly #json: string;

  constructor(json: string) {
    super(json);
    this.#json = json;
  }

  override toJSON(): string {
    return this.#json;
  }
}

/** Text without an offset is UTC, never the zone of this process. */
function decodeTimestamp(text: string): Date {
  const utc = UTC_TIMESTAMP.exec(text);
  if (utc) return new StoredTime(`${utc[1]}T${utc[2]}.${(utc[3] ?? '').padEnd(3, '0')}Z`);
  const match = TIMESTAMP.exec(text);
  if (!match) throw new RangeError(`The timestamp "${text}" is outside the years 1 to 9999.`);
  const [, day, time, sign, hours = 0, minutes = 0, seconds = 0] = match;
  const offset = (Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds)) * 1000;
  return new Date(Date.parse(`${day}T${time}Z`) + (sign === '-' ? offset : -offset));
}
