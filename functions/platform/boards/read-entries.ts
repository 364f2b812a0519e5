import * as platform from '../../../schema/calls/platform.generated.ts';
import { allColumnsFrom, narrowTo } from '../../shared/database/columns.ts';
import type { Database } from '../../shared/database/database.ts';
import { selectRows } from '../../shared/database/routines.ts';
import { sharedAmongReaders } from '../../shared/database/shared-reads.ts';
import { foldOrNull } from '../../shared/fold.ts';
import { encodeCursor, foreignCursor } from '../../shared/http/paging.ts';
import { fingerprint } from '../leaderboards/queries.ts';
import type { EntriesPage, EntriesQuery, Entry, Moment } from './entry-schemas.ts';
import type { BoardPath } from './schemas.ts';

type Row = Entry & Pick<EntriesPage, 'startsAt' | 'endsAt'> & { sortKey: string; arrival: number | null };

export const readEntries = sharedAmongReaders(readPageOfEntries);

/** `refusal` is the error for a caller who may read only public boards. */
async function readPageOfEntries(
  database: Database,
  path: BoardPath,
  { period, at, region, friendsOf, around, limit, cursor }: EntriesQuery,
  refusal: 'unauthenticated' | 'forbidden' | null,
): Promise<EntriesPage> {
  const regionKey = foldOrNull(region);
  const view = fingerprint([path.reference, path.key, period, at, regionKey, friendsOf]);
  const [cursorView = view, afterKey = null, afterArrival = null, periodStart = null] = cursor ?? [];
  if (cursorView !== view) throw foreignCursor();
  // Later pages stay in the first one's period, even if it has ended since.
  const moment: Moment = periodStart === null ? (at ?? {}) : { time: new Date(periodStart) };

  const call = platform.readEntries({
    ...path,
    refusal,
    period: period ?? null,
    previous: moment.previous ?? false,
    date: moment.date ?? null,
    at: moment.time ?? null,
    regionKey,
    friendsOf: friendsOf ?? null,
    around: around ?? null,
    afterKey: afterKey === null ? null : BigInt(afterKey),
    afterArrival,
    limit,
  });
  const rows = await selectRows(database, allColumnsFrom(narrowTo<Row>()(call)));
  const { startsAt = null, endsAt = null } = rows[0] ?? {};
  const shown = rows.filter(({ arrival }) => arrival !== null).slice(0, limit);
  const last = rows.length > limit ? shown.at(-1) : undefined;
  return {
    items: shown.map(entryOf),
    nextCursor: last ? encodeCursor([view, last.sortKey, last.arrival, startsAt?.getTime() ?? null]) : null,
    startsAt,
    endsAt,
  };
}

function entryOf({ rank, playerId, username, displayName, value, details, achievedAt }: Row): Entry {
  return { rank, playerId, username, displayName, value, details, achievedAt };
}
