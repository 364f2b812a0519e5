import { createHmac, type webcrypto } from 'node:crypto';
import { JOSEError, JWTExpired } from 'jose/errors';
import { jwtVerify } from 'jose/jwt/verify';
import { commonProblem } from '../http/problem.ts';
import type { PlayerCaller } from './caller.ts';

/** The view `platform.credential_facts` lists a revocation for a little longer than this. */
export const ACCESS_TOKEN_SECONDS = 900;

/** Verifying costs more than the rest of a simple request, so recent verdicts are kept. */
const REMEMBERED_TOKENS = 10_000;

interface Verdict {
  readonly caller: PlayerCaller;
  readonly expiresAt: number;
}

export function looksLikeAccessToken(credential: string): boolean {
  return /^eyJ[\w-]+\.[\w-]+\.[\w-]*$/.test(credential);
}

function encodePart(part: object): string {
  return Buffer.from(JSON.stringify(part)).toString('base64url');
}

export class AccessTokens {
  /** Imported once: given bytes, jose would import them for every token. */
  readonly #key: Promise<webcrypto.CryptoKey>;
  readonly #verdicts = new Map<string, Verdict>();

  constructor(
    readonly secret: string,
    private readonly previousSecret?: string,
  ) {
    const algorithm = { name: 'HMAC', hash: 'SHA-256' };
    this.#key = crypto.subtle.importKey('raw', Buffer.from(secret), algorithm, false, ['verify']);
  }

  /** Not through jose, whose Web Crypto takes a trip to another thread for each signature. */
  async sign(playerId: number, sessionId: number): Promise<string> {
    const exp = Math.floor(Date.now() / 1000) + ACCESS_TOKEN_SECONDS;
    const claims = { sid: String(sessionId), sub: String(playerId), jti: crypto.randomUUID(), exp };
    const signed = `${encodePart({ alg: 'HS256' })}.${encodePart(claims)}`;
    return `${signed}.${createHmac('sha256', this.secret).update(signed).digest('base64url')}`;
  }

  async verify(token: string): Promise<PlayerCaller> {
    const remembered = this.#verdicts.get(token);
    if (remembered && Date.now() < remembered.expiresAt) return remembered.caller;
    const verdict = await this.#check(token);
    if (this.#verdicts.size >= REMEMBERED_TOKENS) this.#verdicts.clear();
    this.#verdicts.set(token, verdict);
    return verdict.caller;
  }

  async #check(token: string): Promise<Verdict> {
    try {
      const { payload } = await jwtVerify(token, await this.#key, { algorithms: ['HS256'] });
      const caller: PlayerCaller = {
        kind: 'player',
        playerId: Number(payload.sub),
        sessionId: Number(payload.sid),
      };
      return { caller, expiresAt: Number(payload.exp) * 1000 };
    } catch (error) {
      if (error instanceof JWTExpired) throw commonProblem('token_expired');
      if (!(error instanceof JOSEError)) throw error;
      throw commonProblem((await this.#predatesRestore(token)) ? 'token_expired' : 'unauthenticated');
    }
  }

  /** Such a token is refused as expired, because that is what makes a client refresh. */
  async #predatesRestore(token: string): Promise<boolean> {
    if (!this.previousSecret) return false;
    return jwtVerify(token, Buffer.from(this.previousSecret), { algorithms: ['HS256'] }).then(
      () => true,
      (error: unknown) => error instanceof JWTExpired,
    );
  }
}
