import type { FieldError } from './problem.ts';

/** A key of an object, or an item of an array, and where the text has it. */
interface JsonPlace {
  readonly parent: JsonPlace | undefined;
  readonly key: string | number;
  readonly line: number;
  /** The line on which the same object already had this key. */
  readonly firstLine?: number | undefined;
}

interface OpenValue {
  readonly place: JsonPlace | undefined;
  /** The line of each key so far. An array has none. */
  readonly keyLines: Map<string, number> | undefined;
  items: number;
}

const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|\r\n?|[\n{}[\],]|[^\s"{}[\],:]+/g;

/**
 * Lists the keys and array items of valid JSON, repeats included, which `JSON.parse` cannot do.
 * It does not recurse, as the JSON parsers on npm do, so a deeply nested body cannot overflow the stack.
 */
export function* placesIn(json: string): Generator<JsonPlace> {
  const open: OpenValue[] = [];
  let place: JsonPlace | undefined;
  let startsEntry = false;
  let line = 1;
  for (const [token] of json.matchAll(TOKEN)) {
    const within = open.at(-1);
    if (token[0] === '\r' || token === '\n') line++;
    else if (token === '}' || token === ']') open.pop();
    else {
      if (startsEntry && within && token !== ',') {
        place = nextPlace(within, token, line);
        yield place;
      }
      const opens = token === '{' || token === '[';
      if (opens) open.push({ place, keyLines: token === '{' ? new Map() : undefined, items: 0 });
      startsEntry = opens || token === ',';
    }
  }
}

function nextPlace(within: OpenValue, token: string, line: number): JsonPlace {
  const { place: parent, keyLines } = within;
  if (!keyLines) return { parent, key: within.items++, line };
  const key: string = JSON.parse(token);
  const firstLine = keyLines.get(key);
  keyLines.set(key, firstLine ?? line);
  return { parent, key, line, firstLine };
}

/** As field errors write it: `items.Broom.damage`. */
export function pathOf(place: JsonPlace): string {
  const keys: (string | number)[] = [];
  for (let step: JsonPlace | undefined = place; step; step = step.parent) keys.push(step.key);
  return keys.reverse().join('.').toWellFormed();
}

/** `JSON.parse` keeps the last of two equal keys, and so would lose the first without a word. */
export function* repeatedKeys(json: string): Generator<FieldError> {
  for (const place of placesIn(json)) {
    const { line, firstLine } = place;
    if (firstLine === undefined) continue;
    const where = firstLine === line ? `on line ${line}` : `on line ${firstLine} and again on line ${line}`;
    yield { path: pathOf(place), message: `is given twice, ${where}` };
  }
}
