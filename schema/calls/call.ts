import { type Expression, isExpression, type RawBuilder, sql } from 'kysely';

/** A value, or an expression that gives one, such as another routine's call. SQL lets any argument be null. */
export type Argument<Value> = Value | null | Expression<Value | null>;

/** Who is acting: a player or Discord user with their id, or a key or game master, who is privileged. */
export type Actor<Id extends number | string = number | string> =
  { readonly privileged: false; readonly id: Id } | { readonly privileged: true; readonly id: null };

/** What may be sent as `json` or `jsonb`. */
export type JsonArgument = object | string | number | boolean;

/**
 * Makes the typed wrapper of one SQL function. Calling it runs nothing, and gives an expression:
 * `platform.gameId({ reference })` is `platform.game_id(_reference => $1::text)`.
 */
export function routine<Arguments extends Readonly<Record<string, unknown>>, Result>(
  name: string,
  parameters: { readonly [Key in keyof Required<Arguments>]: readonly [name: string, type: string] },
  { returnsEnum = false }: { readonly returnsEnum?: boolean } = {},
): (...values: Record<string, never> extends Arguments ? [Arguments?] : [Arguments]) => RawBuilder<Result> {
  const declared = Object.entries<readonly [string, string]>(parameters);
  return (...[values]) => {
    // The Data API may refuse an enum. Unlike `::`, this form of cast is also allowed after `from`.
    const call = new Template().add(returnsEnum ? `cast(${name}(` : `${name}(`);
    let separator = '';
    for (const [key, [parameter, type]] of declared) {
      if (values?.[key] === undefined) continue;
      bind(call.add(`${separator}${parameter} => `), values[key], type);
      separator = ', ';
    }
    return call.add(returnsEnum ? ') as text)' : ')').toSql<Result>();
  };
}

/** One `sql` template, written piece by piece. Nesting one for each piece would cost several times as much. */
class Template {
  readonly #texts: string[] = [''];
  readonly #values: unknown[] = [];

  add(text: string): this {
    this.#texts[this.#values.length] += text;
    return this;
  }

  addValue(value: unknown): this {
    this.#values.push(value);
    this.#texts.push('');
    return this;
  }

  toSql<Result>(): RawBuilder<Result> {
    return sql<Result>(Object.assign(this.#texts, { raw: this.#texts }), ...this.#values);
  }
}

/** The Data API takes no arrays, JSON or enums as parameters, so they travel as text and are cast on arrival. */
function bind(call: Template, value: unknown, type: string): Template {
  const cast = `::${type}`;
  if (isExpression(value)) return call.add('(').addValue(value).add(`)${cast}`);
  if (value === null) return call.add(`null${cast}`);
  if (type === 'json' || type === 'jsonb') return call.addValue(JSON.stringify(value)).add(cast);
  if (value instanceof Uint8Array)
    return call.add('decode(').addValue(Buffer.from(value).toString('base64')).add(", 'base64')");
  if (Array.isArray(value)) return call.addValue(arrayLiteral(value)).add(cast);
  if (isActor(value))
    return call.add('row(').addValue(value.privileged).add(', ').addValue(value.id).add(`::bigint)${cast}`);
  return call.addValue(value).add(cast);
}

function isActor(value: unknown): value is Actor {
  return typeof value === 'object' && value !== null && 'privileged' in value;
}

export function arrayLiteral(items: readonly unknown[]): string {
  return `{${items.map((item) => `"${String(item).replace(/["\\]/g, '\\$&')}"`).join(',')}}`;
}
