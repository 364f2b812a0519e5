import { createHash } from 'node:crypto';
import { sql } from 'kysely';
import * as platform from '../../../schema/calls/platform.generated.ts';
import { narrowTo } from '../../shared/database/columns.ts';
import type { Database } from '../../shared/database/database.ts';
import { readPage } from '../../shared/database/pages.ts';
import { sharedAmongReaders } from '../../shared/database/shared-reads.ts';
import { foldOrNull } from '../../shared/fold.ts';
import { foreignCursor, type Page } from '../../shared/http/paging.ts';
import type { LeaderboardEntry, LeaderboardQuery, Place } from './schemas.ts';

interface Standing {
  rank: number;
  playerId: number;
  sortKey: number | bigint;
}

export const readLeaderboard = sharedAmongReaders(readStandings);

async function readStandings(
  database: Database,
  reference: string,
  { by, season, region, friendsOf, around, limit, cursor }: LeaderboardQuery,
): Promise<Page<LeaderboardEntry>> {
  const regionKey = foldOrNull(region);
  const board = fingerprint([reference, season ?? by, regionKey, friendsOf]);
  const [cursorBoard = board, afterKey = null, afterId = null] = cursor ?? [];
  if (cursorBoard !== board) throw foreignCursor();

  const view = {
    reference,
    regionKey,
    friendsOf: friendsOf ?? null,
    around: around ?? null,
    afterKey: afterKey === null ? null : BigInt(afterKey),
    afterId,
    limit,
  };
  const standings = narrowTo<Standing>()(
    season === undefined
      ? platform.readLeaderboard({ ...view, measure: by })
      : platform.readSeasonRatings({ ...view, seasonId: season === 'current' ? null : season }),
  );
  const query = database
    .selectFrom(standings.as('s'))
    .select([
      'rank',
      'playerId',
      sql<string>`(select username from platform.players where id = s.player_id)`.as('username'),
      sql<string | null>`(select display_name from platform.players where id = s.player_id)`.as(
        'displayName',
      ),
      // As JSON, a total arrives as a number even past 2^53, where the drivers would give a bigint.
      sql<number>`to_json(-sort_key)`.as('value'),
      sql<Place>`json_build_array(${board}::text, sort_key::text, player_id)`.as('cursor'),
    ])
    .orderBy('sortKey')
    .orderBy('playerId');
  return readPage(query, limit);
}

/** Names the view that a cursor belongs to. */
export function fingerprint(parts: readonly unknown[]): string {
  return createHash('sha256').update(JSON.stringify(parts)).digest('base64url').slice(0, 11);
}
