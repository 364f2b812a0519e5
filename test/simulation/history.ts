interface Sanction {
  readonly kind: 'ban' | 'mute';
  readonly reason: string;
  /** When a timed one ends. */
  readonly until?: number;
  /** It was in force at most from `sentAt` to `liftedAt`, and at least from `answeredAt` to `liftSentAt`. */
  readonly sentAt: number;
  answeredAt?: number;
  liftSentAt?: number;
  liftedAt?: number;
  /** The release keeps no history, so a ban that it lifted may have left none. */
  isForgettable?: boolean;
}

interface Score {
  readonly score: number;
  readonly sentAt: number;
  readonly answeredAt: number;
  /** The values that the answer gave, by period. */
  readonly values: { all: number; season?: number };
}

interface Player {
  readonly id: number;
  readonly username: string;
  region: string;
  /** Wherever they have lived. */
  readonly regions: string[];
  state: 'active' | 'banned' | 'erased';
  erasureSentAt?: number;
  isGuest?: boolean;
  hasQueued: boolean;
  hasSaved?: boolean;
  /** Whether a webhook was certainly there to hear of it. So too for purchases and matches. */
  readonly isAnnounced: boolean;
  readonly purchases: { id: number; price: string; refunded: boolean; isAnnounced: boolean }[];
  readonly sanctions: Sanction[];
  /** By provider: a device's secret, or a subject. */
  readonly identities: { device?: string; forum?: string };
  /** By key. The last version is the latest. */
  readonly saves: Record<string, { isPublic: boolean; versions: { version: number; body: object }[] }>;
  /** By board, in order. */
  readonly scores: Record<string, Score[]>;
  readonly transactions: { id: number; changes: Record<string, number>; offer: string | null }[];
  party?: Party;
  session?: { accessToken: string; refreshToken: string; renewAt: number };
}

interface Party {
  readonly id: number;
  readonly code: string;
  /** Everybody who has been in it, or asked to be. */
  readonly visitorIds: Set<number>;
}

interface Block {
  readonly playerId: number;
  readonly otherId: number;
  /** By `history.clock`, once it was answered. */
  readonly at: number;
  isLifted: boolean;
  /** The other player was erased between an attempt in doubt and its repeat. */
  readonly isInDoubt: boolean;
}

interface Match {
  readonly game: string;
  readonly number: number;
  state: string;
  /** By player id. */
  scores: Record<number, number | null>;
  isVoid: boolean;
  connection: string | null;
  /** As the answer gave it. It orders the rated matches. */
  endedAt?: string;
  readonly isAnnounced: boolean;
  readonly isPrivate?: boolean;
  readonly turns?: { number: number; playerId: number; data: string }[];
}

interface Conversation {
  readonly id: number;
  readonly name: string;
  /** By `history.clock`, before it was sent. */
  readonly at: number;
  /** The creator is first. */
  readonly memberIds: number[];
  readonly messages: { number: number; senderId: number; text: string; deleted: boolean }[];
}

interface RpgGame {
  readonly id: number;
  state: string;
  skips: number;
  /** Events that the game master added. */
  readonly notes: { id: number; content: string }[];
  /** The happenings that the answers to its actions told of. */
  readonly happenings: { type: string }[];
}

type History = ReturnType<typeof emptyHistory>;

/** What the clients asked for and were told had been done. The checker believes nothing else. */
export function emptyHistory() {
  return {
    /** Counts up, to order what different clients did. */
    clock: 0,
    /** When today's server began to answer, in a run with an upgrade. */
    releaseReplacedAt: 0,
    /** The games whose matches count. */
    games: [] as string[],
    players: [] as Player[],
    matches: [] as Match[],
    tickets: [] as { playerId: number; number: number }[],
    badges: [] as { game: string; name: string; threshold: number }[],
    /** "asker asked", by id. */
    friendRequests: new Set<string>(),
    blocks: [] as Block[],
    parties: [] as Party[],
    seasons: [] as { id?: number; startsAt: number; endsAt: number }[],
    /** Every request that reached the webhook's receiver. */
    deliveries: [] as { id: string; body: string; at: number; isSigned: boolean; isAccepted: boolean }[],
    conversations: [] as Conversation[],
    rpgGames: [] as RpgGame[],
    dominoSets: [] as { id: number; tiles: number[][] }[],
    dominoSearches: [] as { id: number; setId: number; mode: string; longestLength: number }[],
    /** Domino's POSTs take no key, so each attempt in doubt may have made one more. */
    dominoDoubts: { sets: 0, searches: 0 },
    wrongAnswers: [] as string[],
  };
}

export const isBlocked = ({ blocks }: History, a: number, b: number): boolean =>
  blocks.some(
    ({ playerId, otherId, isLifted }) =>
      !isLifted && ((playerId === a && otherId === b) || (playerId === b && otherId === a)),
  );

/** The block, if any, by which a member left: they blocked its creator before they had written in it. */
export function hasLeft(
  { blocks }: History,
  { at, memberIds, messages }: Conversation,
  id: number,
): Block | undefined {
  const block = blocks.find((each) => each.playerId === id && each.otherId === memberIds[0] && each.at > at);
  return block && !messages.some(({ senderId }) => senderId === id) ? block : undefined;
}
