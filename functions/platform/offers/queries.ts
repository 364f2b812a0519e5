import { sql } from 'kysely';
import * as platform from '../../../schema/calls/platform.generated.ts';
import type { Database } from '../../shared/database/database.ts';
import { readBoundedPage } from '../../shared/database/pages.ts';
import { perform } from '../../shared/database/routines.ts';
import type { Page, PageRequest } from '../../shared/http/paging.ts';
import { gameExists, gameId } from '../lookups.ts';
import { orProblem } from '../problems.ts';
import type { Amounts } from '../resources/amounts.ts';
import type { NewOffer, Offer, OfferPath } from './schemas.ts';

export async function putOffer(
  database: Database,
  { reference, key }: OfferPath,
  { startsAt, endsAt, ...terms }: NewOffer,
  onlyNew: boolean,
): Promise<Offer> {
  const offer = { key, ...terms, startsAt: startsAt ?? null, endsAt: endsAt ?? null };
  const { limit, ...rest } = offer;
  await perform(database, platform.putOffer({ reference, ...rest, maxUses: limit, onlyNew }));
  return { ...offer, remaining: null };
}

/** `playerId` is the caller, or null for a key. */
export function listOffers(
  database: Database,
  reference: string,
  playerId: number | null,
  { limit, cursor = '' }: PageRequest<string>,
): Promise<Page<Offer>> {
  const uses = platform.countOfferUses({
    gameId: sql<number>`game_id`,
    playerId,
    offer: sql<string>`key`,
    period: sql<string>`limit_per`,
    at: sql<Date>`now()`,
  });
  const remaining = sql<number | null>`
    case when ${sql.lit(playerId !== null)} and max_uses is not null then greatest(max_uses - ${uses}, 0) end`;
  const query = database
    .selectFrom('platform.offers')
    .select(['key', 'name', sql<Amounts>`price`.as('price'), sql<Amounts>`grants`.as('grants')])
    .select([
      'maxUses as limit',
      'limitPer',
      'startsAt',
      'endsAt',
      remaining.as('remaining'),
      'key as cursor',
    ])
    .$narrowType<Pick<Offer, 'limitPer'>>()
    .where(gameExists(reference))
    .where('gameId', '=', gameId(reference))
    .where('key', '>', cursor)
    .orderBy('key');
  return readBoundedPage(database, query, limit);
}

export async function deleteOffer(database: Database, { reference, key }: OfferPath): Promise<void> {
  await database
    .deleteFrom('platform.offers')
    .where(gameExists(reference))
    .where('gameId', '=', gameId(reference))
    .where('key', '=', key)
    .returning('key')
    .executeTakeFirstOrThrow(orProblem('offer_not_found', key));
}
