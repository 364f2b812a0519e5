import { createHash } from 'node:crypto';

/** A stream for each name, so that one client's choices do not shift when another is quicker. */
export function seededRandom(seed: number, name: string) {
  let draws = 0;
  const next = (): number =>
    createHash('sha256').update(`${seed} ${name} ${draws++}`).digest().readUInt32BE() / 2 ** 32;
  const below = (limit: number): number => Math.floor(next() * limit);
  const pick = <Item>(items: readonly Item[]): Item => items[below(items.length)];
  return {
    below,
    pick,
    chance: (probability: number): boolean => next() < probability,
    /** From one to `most` different items. */
    some: <Item>(items: readonly Item[], most: number): Item[] => [
      ...new Set(Array.from({ length: most }, () => pick(items))),
    ],
  };
}
