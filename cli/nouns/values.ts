import { EXIT, Failure } from '../terminal.ts';

export function wrongUsage(message: string): Failure {
  return new Failure(EXIT.usage, message);
}

export function integer(text: string, name: string): number {
  if (!/^[+-]?\d{1,15}$/.test(text.trim()))
    throw wrongUsage(`${name} must be a whole number, not "${text}".`);
  return Number(text);
}

export function positive(text: string, name: string): number {
  const number = integer(text, name);
  if (number < 1) throw wrongUsage(`${name} must be 1 or more.`);
  return number;
}

/** In any letter case, and with a space or `-` for `_`. */
export function oneOf<const Choice extends string>(
  text: string,
  name: string,
  choices: readonly Choice[],
): Choice {
  const typed = text.trim().toLowerCase().replace(/[ -]/g, '_');
  const choice = choices.find((candidate) => candidate === typed);
  if (!choice) throw wrongUsage(`${name} must be one of ${choices.join(', ')}, not "${text}".`);
  return choice;
}

/** The items of a list that has commas or spaces between them. */
export function words(text: string): string[] {
  return text.split(/[\s,]+/).filter(Boolean);
}

export function isNone(text: string): boolean {
  return text.trim().toLowerCase() === 'none';
}

/** Reads an option only if it was given. */
export function optional<Rest extends unknown[], Value>(
  read: (text: string, ...rest: Rest) => Value,
  text: string | undefined,
  ...rest: Rest
): Value | undefined {
  return text === undefined ? undefined : read(text, ...rest);
}

/** Checked before it goes into a path, where `..` or nothing at all would name another route. */
export function gamePath(text: string): { reference: string } {
  const reference = text.trim();
  if (!/^[a-z0-9]{10}$/i.test(reference)) {
    throw wrongUsage(`A game's reference is 10 letters or digits, not "${text}". See "gameon games list".`);
  }
  return { reference: reference.toUpperCase() };
}

/** Checked before it goes into a path, as a game's reference is. */
export function pathKey(text: string, name: string): string {
  const key = text.trim();
  if (!/^(?!\.\.?$)[\w.-]{1,64}$/.test(key)) {
    throw wrongUsage(`${name} is 1 to 64 letters, digits, "_", "." or "-", not "${text}".`);
  }
  return key.toLowerCase();
}

/** The server reads the dates. */
export const DATE_RANGE = {
  '--from <date>': 'the first UTC date, such as 2026-03-14 or yesterday',
  '--to <date>': 'the last, which is included',
};
export interface DateRange {
  readonly from?: string;
  readonly to?: string;
}

export function providerName(text: string): string {
  return pathKey(text, "A provider's name");
}

export function someChange<Changes extends object>(changes: Changes): Changes {
  if (Object.values(changes).some((value) => value !== undefined)) return changes;
  throw wrongUsage('Give an option that says what to change. --help lists them.');
}

/** A `--no-` option for each switch, such as `--no-rated` for `--rated`. */
export function negations(switches: Readonly<Record<string, string>>): Record<string, string> {
  return Object.fromEntries(
    Object.keys(switches).map((flag) => [flag.replace('--', '--no-'), `undo ${flag}`]),
  );
}
