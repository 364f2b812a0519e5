import { type RawBuilder, sql } from 'kysely';
import * as platform from '../../../schema/calls/platform.generated.ts';
import { fieldsFrom } from '../../shared/database/columns.ts';
import type { Database } from '../../shared/database/database.ts';
import { readPage } from '../../shared/database/pages.ts';
import { perform, selectRow } from '../../shared/database/routines.ts';
import { fold, foldOrNull } from '../../shared/fold.ts';
import { foreignCursor, type Page } from '../../shared/http/paging.ts';
import { inRegion, regionExists, regionId } from '../lookups.ts';
import { emailKeys, storedKey, usernameKeys } from './identity-keys.ts';
import {
  type NewPlayer,
  type Player,
  type PlayerChanges,
  type PlayerQuery,
  player as playerSchema,
  type StateChange,
} from './schemas.ts';

/** An id, or a write that gives one. */
export type PlayerId = number | RawBuilder<number>;

/** The fields of a player that `platform.player_view` lacks, for a statement that has the player's `id`. */
export const BESIDE_PLAYER_VIEW = { displayName: platform.displayNameOf({ id: sql.ref('id') }) };

export function readPlayer(database: Database, id: PlayerId): Promise<Player> {
  return selectRow(database, fieldsFrom(playerSchema, platform.readPlayer({ id }), BESIDE_PLAYER_VIEW));
}

export function insertedPlayer(
  { username, displayName, email, region }: NewPlayer,
  passwordHash: string | null,
): PlayerId {
  const inserted = platform.createPlayer({
    username,
    usernameKey: storedKey(usernameKeys(username)),
    email,
    emailKey: storedKey(emailKeys(email)),
    regionKey: fold(region),
    passwordHash,
  });
  return withDisplayName(inserted, displayName ?? undefined);
}

/** Wraps a write that gives a player's id. Undefined leaves the name as it is, and null clears it. */
function withDisplayName(id: PlayerId, displayName: string | null | undefined): PlayerId {
  if (displayName === undefined) return id;
  return platform.setDisplayName({ id, displayName, key: foldOrNull(displayName ?? undefined) });
}

export function createPlayer(database: Database, player: NewPlayer): Promise<Player> {
  return readPlayer(database, insertedPlayer(player, null));
}

export function updatePlayer(database: Database, id: PlayerId, changes: PlayerChanges): Promise<Player> {
  const { username, email, region } = changes;
  const usernameKey = username === undefined ? null : storedKey(usernameKeys(username));
  const emailKey = email === undefined ? null : storedKey(emailKeys(email));
  const updated = platform.updatePlayer({
    id,
    username: username ?? null,
    usernameKey,
    email: email ?? null,
    emailKey,
    regionKey: foldOrNull(region),
  });
  return readPlayer(database, withDisplayName(updated, changes.displayName));
}

export function setPlayerState(
  database: Database,
  id: number,
  { state, reason, until }: StateChange,
): Promise<Player> {
  const updated = platform.changePlayerState({ id, state, reason: reason || null, until: until ?? null });
  return readPlayer(database, updated);
}

export function erasePlayer(database: Database, id: number, confirmedId: PlayerId): Promise<void> {
  // Confirming a password locks the player, and their matches must be locked before that.
  const afterLocking = sql<number>`(select ${confirmedId} from ${platform.lockQueuedMatches({ playerId: id })})`;
  return perform(database, platform.erasePlayer({ id: afterLocking }));
}

/** Sorts after every character, so that a prefix becomes a range of the index and needs no escaping. */
const LAST_CODE_POINT = '\u{10FFFF}';

export function startsWithAny(column: string, starts: readonly string[]): RawBuilder<boolean> {
  const key = sql.ref(column);
  const ranges = starts.map((start) => sql`${key} >= ${start} and ${key} < ${start + LAST_CODE_POINT}`);
  return sql<boolean>`(${sql.join(ranges, sql` or `)})`;
}

export function selectPlayers(database: Database) {
  return database
    .selectFrom('platform.players as p')
    .select([
      'p.id',
      'username',
      'displayName',
      'email',
      sql<Player['state']>`state::text`.as('state'),
      'stateReason',
      sql<string>`(select name from platform.regions where id = p.region_id)`.as('region'),
      'createdAt',
      'erasedAt',
    ]);
}

export function listPlayers(
  database: Database,
  { search = '', state, region, provider, subject, limit, cursor }: PlayerQuery,
  maySearchEmails: boolean,
): Promise<Page<Player>> {
  if (Array.isArray(cursor)) throw foreignCursor();
  let query = selectPlayers(database).where('erasedAt', 'is', null);
  if (state) query = query.where('state', '=', sql.lit(state));
  if (provider && subject) {
    const holder = database
      .selectFrom('platform.identities')
      .select('playerId')
      .where('provider', '=', provider)
      .where('subjectKey', '=', subject)
      .where('subject', 'is not', null);
    query = query.where('p.id', '=', holder);
  }

  const prefix = fold(search);
  if (region && prefix === '' && (state ?? 'active') === 'active') {
    // Given `=`, the planner may walk all players by id, hoping to meet the region's soon. This order is
    // the same, but only the index by region has it.
    const isInRegion = sql<boolean>`region_id = any (array[${regionId(region)}])`;
    query = query.where(regionExists(region)).where(isInRegion).orderBy('regionId');
  } else if (region) {
    query = query.where(inRegion('regionId', region));
  }

  if (prefix === '') {
    if (typeof cursor === 'string') throw foreignCursor();
    return readPage(
      query
        .select('p.id as cursor')
        .where('p.id', '>', cursor ?? 0)
        .orderBy('p.id'),
      limit,
    );
  }
  if (typeof cursor === 'number') throw foreignCursor();
  const key = maySearchEmails && prefix.includes('@') ? 'emailKey' : 'usernameKey';
  const { canonical, older } = key === 'emailKey' ? emailKeys(search) : usernameKeys(search);
  const matching = query
    .select(sql.ref(key).as('cursor'))
    .where(startsWithAny(key, [canonical, ...older]))
    .where(key, '>', cursor ?? '')
    .orderBy(key);
  return readPage(matching, limit);
}
