import { type RawBuilder, sql } from 'kysely';
import type { Database } from '../../shared/database/database.ts';
import { readPage } from '../../shared/database/pages.ts';
import { fold } from '../../shared/fold.ts';
import { foreignCursor, type Page } from '../../shared/http/paging.ts';
import { emailKeys, usernameKeys } from './identity-keys.ts';
import { selectPlayers, startsWithAny } from './queries.ts';
import type { Player, PlayerQuery } from './schemas.ts';

/** What comes along with a name or an id that is copied out of a mail, a chat or a Steam profile's address. */
const WRAPPINGS = [
  /^.*<([^<>]+@[^<>]+)>[\s,;.]*$/su,
  /^mailto:([^?]+)/iu,
  /steamcommunity\.com\/profiles\/(\d+)/iu,
  /^["'“‘(<](.+)["'”’)>]$/su,
  /^(.+)[,;]$/su,
  /^(.+@.+\..+)\.$/su,
  /^[#@](.+)$/su,
];

function unwrapped(text: string): string {
  return WRAPPINGS.reduce((rest, wrapping) => wrapping.exec(rest)?.[1]?.trim() ?? rest, text);
}

/** One way in which a player can match. An index gives its matches in the order of `key` and then `id`. */
interface Way {
  readonly matches: RawBuilder<boolean>;
  readonly key: RawBuilder<string>;
  readonly id?: string;
}

function waysToMatch(text: string): Way[] {
  const typed = text.replace(/\p{Cf}/gu, '').trim();
  const bare = unwrapped(typed);
  const digits = fold(bare);
  const id = /^\d{1,15}$/.test(digits) ? Number(digits) : 0;
  // Naming every provider lets the index on provider and subject do the work.
  const exact = sql<boolean>`p.id = any (${id}::bigint || array(
    select player_id from platform.identities
    where provider = any (array(select name from platform.providers))
      and subject_key in (${text.trim()}, ${typed}, ${bare}) and subject is not null
  ))`;
  const ways: Way[] = [{ matches: exact, key: sql`''::text` }];
  if (fold(bare) === '') return ways;
  for (const { column, canonical, older } of [usernameKeys(bare), emailKeys(bare)]) {
    ways.push({ matches: startsWithAny(column, [canonical, ...older]), key: sql.ref(column) });
  }
  // A display name may really begin with "#" or a quote.
  const matches = startsWithAny('d.key', [...new Set([fold(typed), fold(bare)])]);
  return [...ways, { matches, key: sql.ref('d.key'), id: 'd.player_id' }];
}

/** Lists each way's matches after those of the way before, and each player once. */
export function findPlayers(
  database: Database,
  text: string,
  { state, limit, cursor = [0, '', 0] }: PlayerQuery,
): Promise<Page<Player>> {
  if (!Array.isArray(cursor)) throw foreignCursor();
  const [firstWay, afterKey, afterId] = cursor;
  const ways = waysToMatch(text);
  const parts = ways.map(({ matches, key, id = 'p.id' }, index) => {
    let query = selectPlayers(database)
      .leftJoin('platform.displayNameKeys as d', 'd.playerId', 'p.id')
      .select(sql`json_build_array(${sql.lit(index)}, ${key}, p.id)`.as('cursor'))
      .where(matches);
    for (const earlier of ways.slice(0, index))
      query = query.where(sql<boolean>`(${earlier.matches}) is not true`);
    if (state) query = query.where('state', '=', sql.lit(state));
    if (index === firstWay) {
      query = query.where(sql<boolean>`(${key}, ${sql.ref(id)}) > (${afterKey}, ${afterId})`);
    }
    return query
      .orderBy(key)
      .orderBy(sql.ref(id))
      .limit(limit + 1);
  });
  if (firstWay >= parts.length) throw foreignCursor();
  // No outer sort: the parts are read in turn, and those that the page does not reach are never run.
  const found = sql<Player & { cursor: unknown }>`(${sql.join(parts.slice(firstWay), sql` union all `)})`;
  return readPage(database.selectFrom(found.as('found')).selectAll(), limit);
}
