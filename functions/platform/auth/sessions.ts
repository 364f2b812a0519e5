import { sql } from 'kysely';
import * as z from 'zod';
import * as platform from '../../../schema/calls/platform.generated.ts';
import { ACCESS_TOKEN_SECONDS } from '../../shared/auth/access-tokens.ts';
import type { PlayerCaller } from '../../shared/auth/caller.ts';
import { generateSecret, sha256 } from '../../shared/auth/secrets.ts';
import { fieldsFrom } from '../../shared/database/columns.ts';
import type { Database } from '../../shared/database/database.ts';
import { readPage } from '../../shared/database/pages.ts';
import { perform, selectRows } from '../../shared/database/routines.ts';
import { NEWEST, type Page, type PageRequest } from '../../shared/http/paging.ts';
import { playerExists } from '../lookups.ts';
import { BESIDE_PLAYER_VIEW, type PlayerId } from '../players/queries.ts';
import { player as playerSchema } from '../players/schemas.ts';
import { problem } from '../problems.ts';
import type { PlatformDependencies } from '../route.ts';
import type { OpenSession, Session } from './schemas.ts';

type Dependencies = Pick<PlatformDependencies, 'database' | 'credentials'>;

export const sessionRow = playerSchema.extend({ sessionId: z.int(), sessionEnded: z.boolean() });
export type SessionRow = z.output<typeof sessionRow>;

export function openSession(dependencies: Dependencies, playerId: PlayerId): Promise<Session> {
  return issueTokens(dependencies, (refreshHash) => platform.openSession({ playerId, refreshHash }));
}

export function refreshSession(dependencies: Dependencies, refreshToken: string): Promise<Session> {
  return issueTokens(dependencies, (newHash) =>
    platform.refreshSession({ oldHash: sha256(refreshToken), newHash }),
  );
}

interface NewTokens {
  /** For the write that opens or refreshes the session. */
  readonly refreshHash: string;
  handOver(row: SessionRow): Promise<Session>;
}

/** Call this before the write, so that nothing can fail between storing a token and handing it over. */
export async function newTokens(credentials: Dependencies['credentials']): Promise<NewTokens> {
  const accessTokens = await credentials.accessTokens();
  const refreshToken = generateSecret('gor_');
  return {
    refreshHash: sha256(refreshToken),
    async handOver({ sessionId, sessionEnded, ...player }) {
      if (sessionEnded) {
        // This refresh has just ended it, as a reused token does.
        credentials.invalidate();
        throw problem('invalid_refresh_token');
      }
      const accessToken = await accessTokens.sign(player.id, sessionId);
      return { player, accessToken, refreshToken, expiresIn: ACCESS_TOKEN_SECONDS };
    },
  };
}

async function issueTokens(
  { database, credentials }: Dependencies,
  storeRefreshToken: (hash: string) => ReturnType<typeof platform.openSession>,
): Promise<Session> {
  const tokens = await newTokens(credentials);
  const [row] = await selectRows(
    database,
    fieldsFrom(sessionRow, storeRefreshToken(tokens.refreshHash), BESIDE_PLAYER_VIEW),
  );
  if (!row) throw problem('invalid_refresh_token');
  return tokens.handOver(row);
}

export async function endSession(database: Database, { sessionId }: PlayerCaller): Promise<void> {
  await database
    .updateTable('platform.sessions')
    .set({ endedAt: sql`now()` })
    .where('id', '=', sessionId)
    .where('endedAt', 'is', null)
    .execute();
}

export function endAllSessions(database: Database, { playerId }: PlayerCaller): Promise<void> {
  return perform(database, platform.endSessions({ playerId, exceptSessionId: null }));
}

/** Ends every session of the player but `keptSessionId`. */
export function setPasswordHash(
  database: Database,
  playerId: PlayerId,
  hash: string,
  keptSessionId: number | null,
): Promise<void> {
  return perform(database, platform.setPassword({ playerId, hash, ownSessionId: keptSessionId }));
}

export function listSessions(
  database: Database,
  playerId: number,
  { limit, cursor = NEWEST }: PageRequest,
): Promise<Page<OpenSession>> {
  const query = database
    .selectFrom('platform.sessions')
    .select(['id', 'expiresAt', 'id as cursor'])
    .where(playerExists(playerId))
    .where('playerId', '=', playerId)
    .where(sql<boolean>`ended_at is null and expires_at > now()`)
    .where('id', '<', cursor)
    .orderBy('id', 'desc');
  return readPage(query, limit);
}
