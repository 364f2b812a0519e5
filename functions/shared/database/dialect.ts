import {
  type Dialect,
  type Driver,
  PostgresAdapter,
  PostgresIntrospector,
  PostgresQueryCompiler,
  type TransactionSettings,
} from 'kysely';
import { CAMEL_CASE, type Naming } from './naming.ts';

type Placeholder = (position: number) => string;

/** What the drivers have in common. They differ only in how a placeholder is spelled. */
export function createDialect(
  driver: Driver,
  placeholder: Placeholder,
  naming: Naming = CAMEL_CASE,
): Dialect {
  return {
    createDriver: () => driver,
    createQueryCompiler: () => new CastingCompiler(placeholder, naming),
    createAdapter: () => new PostgresAdapter(),
    createIntrospector: (database) => new PostgresIntrospector(database),
  };
}

/** The modes to follow `begin` or `set transaction`; empty for the defaults. */
export function transactionModes({ isolationLevel, accessMode }: TransactionSettings): string {
  return [isolationLevel && `isolation level ${isolationLevel}`, accessMode].filter(Boolean).join(' ');
}

/**
 * Casts each parameter by its JavaScript type. Left alone, the Data API binds a string as `text` while `pg`
 * lets the server infer a type, and a query that works on a laptop fails once deployed.
 */
class CastingCompiler extends PostgresQueryCompiler {
  constructor(
    private readonly placeholder: Placeholder,
    private readonly naming: Naming,
  ) {
    super();
  }

  protected override sanitizeIdentifier(identifier: string): string {
    return this.naming.toSql(identifier).replaceAll('"', '""');
  }

  protected override appendValue(value: unknown): void {
    // Only the literal is sure to take the type of its surroundings.
    if (value === null) {
      this.append('null');
      return;
    }
    const type = sqlTypeOf(value);
    this.addParameter(value instanceof Date ? value.toISOString() : value);
    this.append(`${this.placeholder(this.numParameters)}::${type}`);
  }
}

function sqlTypeOf(value: unknown): string {
  if (typeof value === 'string') return 'text';
  if (typeof value === 'boolean') return 'boolean';
  if (typeof value === 'bigint' || Number.isSafeInteger(value)) return 'bigint';
  if (Number.isFinite(value)) return 'float8';
  if (value instanceof Date) return 'timestamptz';
  throw new TypeError(
    'A parameter must be a string, finite number, bigint, boolean, Date or null. ' +
      'Wrap anything else in jsonb(), bigintArray() or textArray().',
  );
}
