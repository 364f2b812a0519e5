import { GameOnError } from '../../client/errors.ts';
import { capitalised } from './capitalised.ts';

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Throw it from a form's `submit` for input that cannot even be sent. */
export class FieldError extends Error {
  constructor(
    readonly path: string,
    message: string,
  ) {
    super(message);
  }
}

/** A form's field, by the API's error code or path, where their names do not show that they belong together. */
export type ErrorFields = Readonly<Record<string, string>>;

interface PlacedErrors {
  readonly byField: Record<string, string>;
  readonly others: string[];
}

/** Gives each error to the field that it is about, if the form has one among its `fields`. */
export function placeErrors(
  error: unknown,
  fields: readonly string[],
  renamed: ErrorFields = {},
): PlacedErrors {
  const placed: PlacedErrors = { byField: {}, others: [] };
  const fieldAmong = (names: readonly string[]): string | undefined =>
    names.map((name) => renamed[name] ?? name).find((name) => fields.includes(name));
  function place(field: string | undefined, message: string, path = ''): void {
    const below =
      field && path.startsWith(field) ? path.slice(field.length + 1) : field && renamed[path] ? '' : path;
    const text = below ? `${below}: ${message}` : capitalised(message);
    if (field) placed.byField[field] = [placed.byField[field], text].filter(Boolean).join('; ');
    else placed.others.push(text);
  }

  const listed =
    error instanceof FieldError ? [error] : error instanceof GameOnError && error.problem?.errors;
  if (listed && listed.length > 0) {
    for (const { path, message } of listed)
      place(fieldAmong(pathAndParents(path)), inPlainWords(message), path);
  } else {
    // `region_name_taken` is about `name`, and `region_not_found` about `region`.
    const code = error instanceof GameOnError ? error.code : '';
    const [, subject = ''] = /([a-z]+)_(?:taken|not_found)$/.exec(code) ?? [];
    place(fieldAmong([code, subject, `${subject}Id`]), messageOf(error));
  }
  return placed;
}

/** The API words a bound for programmers: `Too small: expected array to have >=1 items`. */
function inPlainWords(message: string): string {
  return message
    .replace(/^Too (?:small|big): expected \w+ to /, 'must ')
    .replace(/^must have >=1 items$/, 'choose at least one')
    .replace(/(?<=^must \w+ )[<>]=/, (sign) => (sign === '>=' ? 'at least ' : 'at most '));
}

/** `rewards.0.grants`, `rewards.0` and `rewards`. */
function pathAndParents(path: string): string[] {
  const parts = path.split('.');
  return parts.map((_, dropped) => parts.slice(0, parts.length - dropped).join('.'));
}
