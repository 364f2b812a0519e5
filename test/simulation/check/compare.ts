import { isDeepStrictEqual } from 'node:util';

type Entries = Iterable<readonly [key: unknown, value: unknown]>;

function collect(entries: Entries): Map<string, unknown[]> {
  const collected = new Map<string, unknown[]>();
  for (const [key, value] of entries)
    collected.set(String(key), [...(collected.get(String(key)) ?? []), value]);
  return collected;
}

/** A line for each key that is missing, extra, doubled or different. */
export function differences(expected: Entries, found: Entries): string[] {
  const [wanted, present] = [collect(expected), collect(found)];
  const show = (values?: unknown[]) =>
    values?.map((value) => JSON.stringify(value)).join(' and ') ?? 'nothing';
  return [...new Set([...wanted.keys(), ...present.keys()])]
    .filter((key) => !isDeepStrictEqual(wanted.get(key), present.get(key)))
    .map((key) => `${key}: expected ${show(wanted.get(key))}, found ${show(present.get(key))}`);
}

/** Rows as entries: the column `key` against the others. */
export const byKey = (rows) => rows.map(({ key, ...rest }) => [key, rest]);

export const sum = (numbers: number[]): number => numbers.reduce((total, each) => total + each, 0);

export const livingPlayers = ({ players }) => players.filter(({ state }) => state !== 'erased');

export const erasedIds = ({ players }): Set<number> =>
  new Set(players.filter(({ state }) => state === 'erased').map(({ id }) => id));
