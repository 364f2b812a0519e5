import { type RawBuilder, sql } from 'kysely';
import * as platform from '../../schema/calls/platform.generated.ts';
import { subquery } from '../shared/database/routines.ts';
import { fold } from '../shared/fold.ts';

// These raise "not found" from inside a statement, so that a list can tell an unknown parent from an
// empty one without a second call. A condition that mentions no column is evaluated once, before any
// row is read, and even if there is none. A comparison with a column gives no such promise.

export function playerExists(playerId: number): RawBuilder<boolean> {
  return platform.requirePlayer({ id: playerId });
}

export function gameExists(reference: string): RawBuilder<boolean> {
  return sql<boolean>`${platform.gameId({ reference })} is not null`;
}

export function regionExists(name: string): RawBuilder<boolean> {
  return sql<boolean>`${platform.regionId({ nameKey: fold(name) })} is not null`;
}

export function gameId(reference: string): RawBuilder<number> {
  return subquery(platform.gameId({ reference }));
}

export function regionId(name: string): RawBuilder<number> {
  return subquery(platform.regionId({ nameKey: fold(name) }));
}

export function inRegion(column: string, name: string): RawBuilder<boolean> {
  return sql<boolean>`${regionExists(name)} and ${sql.ref(column)} = ${regionId(name)}`;
}

/** The username of the player whose id is in a column of the outer query. */
export function usernameOf(column: string): RawBuilder<string | null> {
  return sql`(select named.username from platform.players named where named.id = ${sql.ref(column)})`;
}
