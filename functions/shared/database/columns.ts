import { type Expression, type RawBuilder, sql } from 'kysely';
import * as z from 'zod';
import type { Json } from '../../../schema/tables.generated.ts';

// These build statements over a routine's call, and take their types from it. routines.ts runs them.

type Expressions = Readonly<Record<string, Expression<unknown>>>;

type ValuesOf<Columns extends Expressions> = {
  -readonly [Name in keyof Columns]: Columns[Name] extends Expression<infer Value> ? Value : never;
};

/**
 * PostgreSQL does not know whether a routine's column can be null, what a JSON column holds, or which texts a check
 * constraint allows. The field is believed on those three points, and must otherwise have the column's type.
 */
type Fits<Column, Field> = unknown extends Column
  ? false
  : [NonNullable<Column>] extends [Field]
    ? true
    : Json extends Column | null
      ? true
      : [string, NonNullable<Field>] extends [Column, string]
        ? true
        : false;

type Misfits<Row, Wanted> = {
  [Name in keyof Wanted]-?: Name extends keyof Row
    ? Fits<Row[Name], Wanted[Name]> extends true
      ? never
      : Name
    : Name;
}[keyof Wanted];

/** Nothing if `Row` has all the columns wanted. Otherwise a property that no call has, so that `tsc` names them. */
type Providing<Row, Wanted> = [Misfits<Row, Wanted>] extends [never]
  ? unknown
  : { readonly missingOrMistypedColumns: Misfits<Row, Wanted> };

/**
 * Selects a column for each field of a schema, as in `fieldsFrom(player, platform.readPlayer({ id }))`.
 * `computed` has expressions for the fields that the call does not return.
 */
export function fieldsFrom<
  Schema extends z.ZodObject,
  Row,
  Computed extends Expressions = Record<never, never>,
>(
  schema: Schema,
  call: RawBuilder<Row> & NoInfer<Providing<Row & ValuesOf<Computed>, z.output<Schema>>>,
  computed?: Computed,
): RawBuilder<z.output<Schema>> {
  return sql`select ${columnsOf(schema, computed)} from ${call}`;
}

/**
 * A select list with a column for each field of a schema. Enums are cast to text, because the Data API is not
 * known to return one whose type is outside `search_path`, as all of ours are.
 */
export function columnsOf({ shape }: z.ZodObject, computed: Expressions = {}): RawBuilder<unknown> {
  const columns =
    columnsByShape.get(shape) ??
    Object.entries(shape).map(([name, field]) => ({
      name,
      column: isEnum(field) ? sql`${sql.id(name)}::text` : sql.id(name),
    }));
  columnsByShape.set(shape, columns);
  return sql.join(
    columns.map(({ name, column }) => (computed[name] ? sql`${computed[name]} as ${sql.id(name)}` : column)),
  );
}

const columnsByShape = new WeakMap<object, readonly { name: string; column: RawBuilder<unknown> }[]>();

function isEnum(field: z.core.$ZodType): boolean {
  if (field instanceof z.ZodNullable || field instanceof z.ZodOptional || field instanceof z.ZodDefault) {
    return isEnum(field.unwrap());
  }
  return field instanceof z.ZodEnum;
}

/**
 * Checks a call's rows against a type, as `fieldsFrom` does against a schema, and leaves its SQL as it is:
 * `narrowTo<Message>()(call)`. It takes two steps so that TypeScript still infers the call's own type.
 */
export function narrowTo<Wanted>(): <Row>(
  call: RawBuilder<Row> & NoInfer<Providing<Row, Wanted>>,
) => RawBuilder<Wanted> {
  return (call) => sql`${call}`;
}

/** Only for a call that returns no enum column. */
export function allColumnsFrom<Row>(call: RawBuilder<Row>): RawBuilder<Row> {
  return sql`select * from ${call}`;
}

/** Selects one row, with a column for each expression. */
export function rowOf<Columns extends Expressions>(columns: Columns): RawBuilder<ValuesOf<Columns>> {
  return sql`select ${sql.join(Object.entries(columns).map(([name, value]) => sql`${value} as ${sql.ref(name)}`))}`;
}

/** The columns of both. `second` may use those of `first`, and its own are null if it returns no row. */
export function leftJoin<First, Second>(
  first: RawBuilder<First>,
  second: RawBuilder<Second>,
): RawBuilder<First & Second> {
  return sql`${first} left join lateral ${second} on true`;
}
