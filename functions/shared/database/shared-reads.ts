import type { Database } from './database.ts';

interface Reading<Answer> {
  readonly running: Promise<Answer>;
  next?: Promise<Answer>;
}

/**
 * For a page that many callers read at once, such as the top of a board. Those who ask for it while it is being read
 * share the next reading. So nothing is cached, and nobody gets an answer from before they asked.
 * The arguments must be JSON, and nobody may change the answer.
 */
export function sharedAmongReaders<Arguments extends readonly unknown[], Answer>(
  read: (database: Database, ...given: Arguments) => Promise<Answer>,
): (database: Database, ...given: Arguments) => Promise<Answer> {
  // A request whose statement must also check its caller has a `Database` of its own, so it shares with nobody.
  const readingsOf = new WeakMap<Database, Map<string, Reading<Answer>>>();

  return (database, ...given) => {
    const readings = readingsOf.get(database) ?? new Map<string, Reading<Answer>>();
    readingsOf.set(database, readings);
    const key = JSON.stringify(given);

    function start(): Promise<Answer> {
      const reading: Reading<Answer> = { running: read(database, ...given) };
      readings.set(key, reading);
      return reading.running.finally(() => {
        if (!reading.next) readings.delete(key);
      });
    }

    const reading = readings.get(key);
    if (!reading) return start();
    reading.next ??= reading.running.then(start, start);
    return reading.next;
  };
}
