import { domainToASCII, domainToUnicode } from 'node:url';
import { type RawBuilder, sql } from 'kysely';
import { fold } from '../../shared/fold.ts';

/** The values of `username_key` or `email_key` that stand for one name or address. */
interface IdentityKeys {
  readonly column: 'username_key' | 'email_key';
  /** What a new account gets. All spellings share it, so the unique constraint keeps them one account. */
  readonly canonical: string;
  /** The text as typed, folded and nothing more. */
  readonly typed: string;
  /** What an account may have that was stored when keys were only folded. */
  readonly older: readonly string[];
  /** An older key counts only where the stored email matches this pattern. */
  readonly olderEmailPattern?: string;
}

/** Unicode classes these apostrophes as letters, so older keys can hold them. */
const APOSTROPHE_LETTERS = [...'\u02b9\u02bb\u02bc\u02bd\u02c8\ua78c'];
const APOSTROPHES = new RegExp(`[\u2018\u2019\u05f3${APOSTROPHE_LETTERS.join('')}]`, 'g');

/** Compares `O'Neil` with `O’Neil`, and likewise the other punctuation that has several look-alike forms. */
export function usernameKeys(username: string): IdentityKeys {
  const typed = fold(username);
  const canonical = typed
    .replace(APOSTROPHES, "'")
    .replace(/[\u00b7\u2027]/g, '・')
    .replace(/[\u2010\u2013\u05be]/g, '-')
    .replaceAll('\u30a0', '=');
  const spellings = APOSTROPHE_LETTERS.map((letter) => canonical.replaceAll("'", letter));
  return { column: 'username_key', canonical, typed, older: without(canonical, [typed, ...spellings]) };
}

/** Folding turns these into other letters, while DNS does not: `straße.de` is not `strasse.de`. */
const KEPT_APART_BY_DNS = '@.*[ßẞςı\u200c\u200d]';

/** Compares the domain as DNS does, so `a@bücher.example` is `a@xn--bcher-kva.example`. */
export function emailKeys(email: string): IdentityKeys {
  const typed = fold(email);
  const at = email.lastIndexOf('@');
  const domain = email.slice(at + 1);
  // Node reads a domain as part of a URL, in which some ASCII characters have other meanings.
  const isInternational = at >= 0 && /\P{ASCII}|xn--/iu.test(domain) && !/[/\\?#%:]/.test(domain);
  const ascii = isInternational ? domainToASCII(domain) : '';
  if (ascii === '') return { column: 'email_key', canonical: typed, typed, older: [] };

  const mailbox = fold(email.slice(0, at + 1));
  const unicode = fold(domainToUnicode(ascii));
  const survivesFolding = domainToASCII(unicode) === ascii;
  const canonical = mailbox + (survivesFolding ? unicode : ascii);
  const older = without(canonical, [typed, mailbox + unicode, mailbox + ascii]);
  const keys = { column: 'email_key', canonical, typed, older } as const;
  return survivesFolding ? keys : { ...keys, olderEmailPattern: KEPT_APART_BY_DNS };
}

export function loginKeys(login: string): IdentityKeys {
  return fold(login).includes('@') ? emailKeys(login) : usernameKeys(login);
}

/**
 * The key of the account that has this name or address, or else the key for a new one. Writing it therefore
 * violates the unique constraint if any spelling is taken. Where two older accounts differ only in spelling,
 * each is found by its own.
 */
export function storedKey(keys: IdentityKeys): RawBuilder<string> {
  const { canonical, typed, older, olderEmailPattern } = keys;
  if (older.length === 0) return sql<string>`${canonical}`;
  const key = sql.ref(keys.column);
  const isSameDomain = olderEmailPattern ? sql`email ~ ${olderEmailPattern}` : sql`true`;
  return sql<string>`coalesce((
    select ${key} from platform.players
    where ${key} = ${canonical} or (${key} in (${sql.join(older)}) and ${isSameDomain})
    order by ${key} = ${typed} desc, id limit 1
  ), ${canonical})`;
}

function without(unwanted: string, keys: readonly string[]): string[] {
  return [...new Set(keys)].filter((key) => key !== unwanted);
}
