import fc from 'fast-check';
import { sql } from 'kysely';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { bigintArray, jsonb, textArray } from '../../../../functions/shared/database/parameters.ts';
import { DRIVERS, type TestDatabase } from '../../../support/database.ts';

describe.each(DRIVERS)('values through $driver', ({ create }) => {
  let db: TestDatabase;
  beforeAll(async () => {
    db = await create();
    await sql`create type mood as enum ('calm', 'cross')`.execute(db.database);
  });
  afterAll(() => db.close());

  async function select(expression: unknown, database = db.database) {
    const { rows } = await sql<{ value: unknown }>`select ${expression} as value`.execute(database);
    return rows[0]?.value;
  }

  test.each([
    ['7::int2', 7],
    ['-7::int4', -7],
    ['9007199254740991::int8', Number.MAX_SAFE_INTEGER],
    ['9007199254740993::int8', 9007199254740993n],
    ['-9223372036854775807::int8', -9223372036854775807n],
    ['1.5::float4', 1.5],
    ['0.1::float8', 0.1],
    ['0::float8', 0],
    ['1.10::numeric', '1.10'],
    ['false', false],
    ['null::int8', null],
    ["''", ''],
    ["'calm'::mood", 'calm'],
    ["'2026-03-08'::date", '2026-03-08'],
    ["'2026-03-08 02:30:00'::timestamp", new Date('2026-03-08T02:30:00Z')],
    ["'2026-03-08 02:30:00.123999+02'::timestamptz", new Date('2026-03-08T00:30:00.123Z')],
    ["'2026-03-08 02:30:00.5Z'::timestamptz", new Date('2026-03-08T02:30:00.500Z')],
    [`'{"snake_case": [1, "a  b"]}'::json`, { snake_case: [1, 'a  b'] }],
    [`'"text"'::jsonb`, 'text'],
    ["'\\x00ff'::bytea", Buffer.from([0, 255])],
    ["'{}'::int8[]", []],
    ["'{1,null,9007199254740993}'::int8[]", [1, null, 9007199254740993n]],
    ["'{1,2}'::int4[]", [1, 2]],
    ["'{0.5}'::float8[]", [0.5]],
    ["'{1.10}'::numeric[]", ['1.10']],
    ["'{t,f,null}'::bool[]", [true, false, null]],
    ["array['NULL', null, '']", ['NULL', null, '']],
    ["array['2026-01-01Z'::timestamptz]", [new Date('2026-01-01T00:00:00Z')]],
    [`array['{"a": 1}'::jsonb]`, [{ a: 1 }]],
  ])('%s has one JavaScript form', async (expression, expected) => {
    expect(await select(sql.raw(expression))).toEqual(expected);
  });

  test.each([
    ['plain', 'text'],
    ['', 'text'],
    [":p1 $1 ? '; -- ☃", 'text'],
    [0, 'bigint'],
    [2n ** 63n - 1n, 'bigint'],
    [0.1, 'double precision'],
    [1e21, 'double precision'],
    [false, 'boolean'],
    [new Date('2026-07-01T23:59:59.999Z'), 'timestamp with time zone'],
  ])('the parameter %s arrives as %s and comes back unchanged', async (value, type) => {
    expect(await select(value)).toEqual(value);
    expect(await select(sql`pg_typeof(${value})::text`)).toBe(type);
  });

  test.each(['123e4567-e89b-12d3-a456-426614174000', '2026-01-01 00:00:00', '{"a": 1}', '12.50'])(
    'a string stays text although it reads %s',
    async (text) => {
      expect(await select(sql`${text} = ${text}::varchar`)).toBe(true);
      expect(await select(text)).toBe(text);
    },
  );

  test('null takes the type of its surroundings', async () => {
    expect(await select(sql`coalesce(${null}, 'calm'::mood)`)).toBe('calm');
    expect(await select(sql`${null} is null`)).toBe(true);
  });

  test('times are the same instant in any session zone and process zone', async () => {
    expect(new Date(0).getTimezoneOffset()).not.toBe(0);
    const instant = new Date('2026-11-01T04:15:00.250Z');
    await db.database.transaction().execute(async (transaction) => {
      await sql`set local time zone 'Asia/Kathmandu'`.execute(transaction);
      expect(await select(instant, transaction)).toEqual(instant);
      expect(await select(sql`extract(epoch from ${instant})::float8`, transaction)).toBe(+instant / 1000);
    });
  });

  test('a time inside JSON is written in UTC', async () => {
    expect(await select(sql`to_jsonb(${new Date(0)})`)).toBe('1970-01-01T00:00:00+00:00');
  });

  test('any time comes back the same, and is written as a plain date would be', async () => {
    const time = fc.date({ min: new Date('0001-01-01'), max: new Date('9999-12-31'), noInvalidDate: true });
    const property = fc.asyncProperty(time, fc.constantFrom(1, 10, 100, 1000), async (exact, step) => {
      const sent = new Date(Math.floor(exact.getTime() / step) * step);
      const read = await select(sent);
      expect([read.getTime(), JSON.stringify(read)]).toEqual([sent.getTime(), JSON.stringify(sent)]);
    });
    await fc.assert(property, { seed: 1, numRuns: 30 });
  });

  test('any list of strings, list of integers or JSON value survives the round trip', async () => {
    const text = fc.string({
      unit: fc.constantFrom('a', '"', '\\', ',', '{', '}', ' ', '\n', "'", 'NULL', '😀'),
    });
    await fc.assert(
      fc.asyncProperty(fc.array(text), fc.array(fc.maxSafeInteger()), async (strings, numbers) => {
        expect(await select(textArray(strings))).toEqual(strings);
        expect(await select(bigintArray(numbers))).toEqual(numbers);
        expect(await select(jsonb({ strings, snake_case: numbers }))).toEqual({
          strings,
          snake_case: numbers,
        });
      }),
      { numRuns: 30 },
    );
  });

  test.each([[[1]], [{ a: 1 }], [undefined], [Number.NaN]])(
    'the parameter %o is refused unsent',
    async (value) => {
      const before = db.calls.length;
      await expect(select(value)).rejects.toThrow(TypeError);
      expect(db.calls).toHaveLength(before);
    },
  );
});
