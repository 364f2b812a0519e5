import { decodeTerms } from './sanction-terms.ts';

export interface ProblemType {
  readonly status: 400 | 401 | 403 | 404 | 405 | 409 | 412 | 413 | 415 | 422 | 429 | 500 | 503;
  /** `{}` stands for the subject: an id, a limit or, for 429 and 503, the seconds to wait. */
  readonly detail: string;
  /** Database constraints whose violation means this problem. */
  readonly constraints?: readonly string[];
  /** Its subject holds a sanction's terms, which become fields of the problem document. */
  readonly hasTerms?: true;
}

/** Keyed by `code`, which is also the token that SQL raises through `platform.refuse`. */
export type ProblemTable = Readonly<Record<string, ProblemType>>;

export interface FieldError {
  readonly path: string;
  readonly message: string;
}

/** A refusal that the client is told about, as an RFC 9457 document. */
export class Problem extends Error {
  override readonly name = 'Problem';
  readonly status: ProblemType['status'];
  readonly fields: object | undefined;

  constructor(
    readonly code: string,
    type: ProblemType,
    readonly subject: string | number = '',
    readonly errors?: readonly FieldError[],
  ) {
    super(type.detail.replace('{}', () => String(subject)));
    this.status = type.status;
    this.fields = type.hasTerms && decodeTerms(String(subject));
  }
}

/** Thrown where only the code is at hand. The module's table gives its status and message, as for SQL's refusals. */
export class Refusal extends Error {
  override readonly name = 'Refusal';

  constructor(
    readonly code: string,
    readonly subject?: string | number,
  ) {
    super(code);
  }
}

export function problemsOf<Code extends string>(
  table: Readonly<Record<Code, ProblemType>>,
): (code: Code, subject?: string | number) => Problem {
  return (code, subject) => new Problem(code, table[code], subject);
}

export const commonProblems = {
  invalid_request: { status: 400, detail: 'The request is invalid. {}' },
  malformed_json: { status: 400, detail: 'The body is not valid JSON in UTF-8. {}' },
  unauthenticated: { status: 401, detail: 'Send a valid player token or key as "Authorization: Bearer …".' },
  token_expired: { status: 401, detail: 'The access token has expired. Refresh it.' },
  session_ended: { status: 401, detail: 'This session has ended. Sign in again.' },
  forbidden: { status: 403, detail: 'This is open only to: {}.' },
  player_banned: { status: 403, detail: 'This player is banned.', hasTerms: true },
  route_not_found: { status: 404, detail: 'There is no such route. /docs lists them all.' },
  method_not_allowed: { status: 405, detail: 'This path takes only {}.' },
  body_too_large: { status: 413, detail: 'The body is larger than {} KB.' },
  not_json: { status: 415, detail: 'Send the body as JSON, with "Content-Type: application/json".' },
  unsupported_encoding: { status: 415, detail: 'The body is encoded as {}. Send it uncompressed, in UTF-8.' },
  idempotency_key_reused: { status: 422, detail: 'This Idempotency-Key was first sent with another body.' },
  internal_error: { status: 500, detail: 'The server failed. Its log has the cause under this request id.' },
  database_unavailable: {
    status: 503,
    detail: 'The database is waking or busy, and nothing was changed. Try again in {} s.',
  },
  outcome_unknown: {
    status: 503,
    detail:
      'The database did not answer, so a write may or may not have happened. Repeat the request in {} s.',
  },
} as const satisfies ProblemTable;

export const commonProblem = problemsOf(commonProblems);

const MAX_REPORTED_ERRORS = 50;
const MAX_PATH_LENGTH = 300;
const MAX_MESSAGE_LENGTH = 2000;

/** Paths and messages can quote the input, which an answer must not repeat 50 times over. */
function clip(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length).toWellFormed()}…` : text;
}

/** Takes no more errors than it reports, so a generator is spared the work of finding the rest. */
export function invalidRequest(found: Iterable<FieldError>): Problem {
  const errors: FieldError[] = [];
  for (const { path, message } of found) {
    errors.push({ path: clip(path, MAX_PATH_LENGTH), message: clip(message, MAX_MESSAGE_LENGTH) });
    if (errors.length === MAX_REPORTED_ERRORS) break;
  }
  const summary = errors
    .slice(0, 3)
    .map(({ path, message }) => (path ? `${path}: ${message}` : message))
    .join('; ');
  return new Problem('invalid_request', commonProblems.invalid_request, summary, errors);
}
