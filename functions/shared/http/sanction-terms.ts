/** What a banned or muted player is told. */
interface SanctionTerms {
  readonly reason: string | null;
  readonly until: string | null;
}

/** The subject of `player_banned` and `player_muted`, as `platform.sanction_terms` writes it. */
export function encodeTerms(terms: SanctionTerms): string {
  return Buffer.from(JSON.stringify(terms)).toString('hex');
}

export function decodeTerms(subject: string): SanctionTerms {
  try {
    const { reason = null, until = null } = JSON.parse(Buffer.from(subject, 'hex').toString());
    return { reason, until };
  } catch {
    // A refusal whose subject is missing or was cut short is still a refusal.
    return { reason: null, until: null };
  }
}
