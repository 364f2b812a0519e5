/**
 * How names differ between TypeScript and SQL. The compiler and the drivers apply it as they go, where a Kysely
 * plugin would copy every statement and every row.
 */
export interface Naming {
  toSql(name: string): string;
  fromSql(name: string): string;
}

/** Columns are snake_case in SQL and camelCase in TypeScript. The keys inside a JSON value are left alone. */
export const CAMEL_CASE: Naming = {
  toSql: remembering((name) => name.replace(/(?<=[^A-Z])[A-Z]/g, '_$&').toLowerCase()),
  // A routine's `out` parameter, such as `_id`, keeps its name.
  fromSql: remembering((name) =>
    name.startsWith('_') ? name : name.replace(/_+(.?)/g, (_, letter: string) => letter.toUpperCase()),
  ),
};

/** Names come from our own code, so there are few. */
function remembering(convert: (name: string) => string): (name: string) => string {
  const converted = new Map<string, string>();
  return (name) => {
    const known = converted.get(name);
    if (known !== undefined) return known;
    const result = convert(name);
    converted.set(name, result);
    return result;
  };
}
