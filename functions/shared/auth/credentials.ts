import type { Database } from '../database/database.ts';
import { commonProblem } from '../http/problem.ts';
import { encodeTerms } from '../http/sanction-terms.ts';
import { AccessTokens, looksLikeAccessToken } from './access-tokens.ts';
import type { Caller, KeyCaller, PlayerCaller } from './caller.ts';
import { type CredentialFacts, readCredentialFacts } from './credential-facts.ts';
import { KEY_PREFIX, MIN_KEY_LENGTH, sha256 } from './secrets.ts';

/** Leaves a margin inside the promise that a revocation holds everywhere within 5 seconds. */
const FACTS_LIFETIME_MS = 3000;

/** How many unknown keys may each cause an extra reading within that time. */
const UNKNOWN_KEYS_PER_LIFETIME = 3;

/** After this many requests within that time, one reading is cheaper than a check in each one's statement. */
const CHECKS_PER_LIFETIME = 20;

export const CONFIGURED_ADMIN: KeyCaller = { kind: 'key', keyId: 0, scopes: ['admin'] };

interface Reading {
  readonly startedAt: number;
  readonly facts: Promise<CredentialFacts>;
}

/**
 * Judges credentials from facts that all requests of an instance share. Lambda freezes between requests, so no
 * timer keeps them fresh. A request that finds them old either reads them again, and fails if it cannot, or goes
 * by `oldFacts`.
 */
export class Credentials {
  readonly #database: Database;
  readonly #adminKeyHash: string | undefined;
  #reading: Reading | undefined;
  #lastRead: { readonly startedAt: number; readonly facts: CredentialFacts } | undefined;
  #checks = { since: 0, count: 0 };
  #tokens: AccessTokens | undefined;
  #unknownKeys = { since: 0, hashes: new Set<string>() };

  /** `adminKey` is accepted beside the stored keys, and is never stored itself. */
  constructor(database: Database, adminKey?: string) {
    this.#database = database;
    this.#adminKeyHash = adminKey === undefined ? undefined : sha256(adminKey);
  }

  /**
   * Gives facts that are out of date, unless the instance has none or is busy enough to read them again. Whoever
   * takes them must run the request through `withCallerCheck`.
   */
  oldFacts(): CredentialFacts | undefined {
    if (this.#hasRecentFacts()) return undefined;
    if (!isRecent(this.#checks.since)) this.#checks = { since: Date.now(), count: 0 };
    this.#checks.count++;
    return this.#factsIfQuiet();
  }

  async authenticate(authorization: string | undefined, oldFacts?: CredentialFacts): Promise<Caller> {
    const credential = /^bearer +(.+)$/i.exec(authorization ?? '')?.[1] ?? '';
    if (credential.length < MIN_KEY_LENGTH) throw commonProblem('unauthenticated');
    // First, because the operator chose it and it may look like anything.
    if (this.#adminKeyHash && sha256(credential) === this.#adminKeyHash) return CONFIGURED_ADMIN;
    return looksLikeAccessToken(credential)
      ? this.#authenticatePlayer(credential, oldFacts)
      : this.#authenticateKey(credential, oldFacts);
  }

  /** Call this before the statement that opens a session. What it gives signs with the secret known after it. */
  async accessTokens(): Promise<Pick<AccessTokens, 'sign'>> {
    const facts = this.#factsIfQuiet() ?? (await this.#facts());
    return { sign: (...ids) => this.#tokensFor(this.#lastRead?.facts ?? facts).sign(...ids) };
  }

  /** Reads the facts, unless they are recent. */
  async refresh(): Promise<void> {
    await this.#facts();
  }

  /** Call after changing a key, ban or session, so that this instance obeys at once. */
  invalidate(): void {
    this.#reading = undefined;
  }

  async #authenticatePlayer(token: string, oldFacts?: CredentialFacts): Promise<PlayerCaller> {
    const facts = oldFacts ?? (await this.#facts());
    const caller = await this.#tokensFor(facts).verify(token);
    const ban = facts.bannedPlayers.get(caller.playerId);
    if (ban && (ban.until === null || ban.until.getTime() > Date.now())) {
      const terms = { reason: await ban.readReason(), until: ban.until?.toISOString() ?? null };
      throw commonProblem('player_banned', encodeTerms(terms));
    }
    if (facts.endedSessions.has(caller.sessionId)) throw commonProblem('session_ended');
    return caller;
  }

  async #authenticateKey(key: string, oldFacts?: CredentialFacts): Promise<KeyCaller> {
    const arrivedAt = Date.now();
    const hash = sha256(key);
    let caller = (oldFacts ?? (await this.#facts())).keysByHash.get(hash);
    if (!caller && key.startsWith(KEY_PREFIX)) caller = await this.#findNewKey(hash, arrivedAt);
    if (!caller) throw commonProblem('unauthenticated');
    return caller;
  }

  /**
   * Another instance may have made the key a moment ago, so the facts are read again. Only a few wrong keys
   * can cause that. During a flood of them, a new key works from the next regular reading.
   */
  async #findNewKey(hash: string, arrivedAt: number): Promise<KeyCaller | undefined> {
    if (Math.abs(arrivedAt - this.#unknownKeys.since) >= FACTS_LIFETIME_MS) {
      this.#unknownKeys = { since: arrivedAt, hashes: new Set() };
    }
    const { hashes } = this.#unknownKeys;
    const readsAgain = !hashes.has(hash) && hashes.size < UNKNOWN_KEYS_PER_LIFETIME;
    if (readsAgain) hashes.add(hash);
    const caller = (await this.#facts(readsAgain ? arrivedAt : undefined)).keysByHash.get(hash);
    if (caller) hashes.delete(hash);
    return caller;
  }

  #hasRecentFacts(): boolean {
    return isRecent(this.#reading?.startedAt) || isRecent(this.#lastRead?.startedAt);
  }

  #factsIfQuiet(): CredentialFacts | undefined {
    const isQuiet = !this.#hasRecentFacts() && this.#checks.count <= CHECKS_PER_LIFETIME;
    return isQuiet ? this.#lastRead?.facts : undefined;
  }

  #facts(notBefore: number = Date.now() - FACTS_LIFETIME_MS): Promise<CredentialFacts> {
    const current = this.#reading;
    // The second comparison keeps a clock that was set back from prolonging old facts.
    if (current && current.startedAt >= notBefore && current.startedAt <= Date.now()) return current.facts;
    const reading: Reading = { startedAt: Date.now(), facts: readCredentialFacts(this.#database) };
    reading.facts.then(
      (facts) => {
        this.#lastRead = { startedAt: reading.startedAt, facts };
      },
      () => {
        if (this.#reading === reading) this.invalidate();
      },
    );
    this.#reading = reading;
    return reading.facts;
  }

  #tokensFor({ signingSecret, previousSecret }: CredentialFacts): AccessTokens {
    if (this.#tokens?.secret !== signingSecret)
      this.#tokens = new AccessTokens(signingSecret, previousSecret);
    return this.#tokens;
  }
}

/** False too if the clock has been set back. */
function isRecent(time: number = Number.NEGATIVE_INFINITY): boolean {
  const age = Date.now() - time;
  return age >= 0 && age <= FACTS_LIFETIME_MS;
}
