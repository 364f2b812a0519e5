import { type RawBuilder, sql } from 'kysely';
import * as z from 'zod';
import * as platform from '../../../schema/calls/platform.generated.ts';
import type { Json } from '../../../schema/tables.generated.ts';
import type { Caller } from '../../shared/auth/caller.ts';
import { fieldsFrom, leftJoin } from '../../shared/database/columns.ts';
import type { Database } from '../../shared/database/database.ts';
import { once } from '../../shared/database/once.ts';
import { readBoundedPage } from '../../shared/database/pages.ts';
import { selectRow, subquery } from '../../shared/database/routines.ts';
import { utcDay } from '../../shared/http/dates.ts';
import type { Idempotency } from '../../shared/http/idempotency.ts';
import { NEWEST, type Page, type PageRequest } from '../../shared/http/paging.ts';
import { gameExists, gameId, inRegion, playerExists } from '../lookups.ts';
import { problem } from '../problems.ts';
import { type Rated, type Skills, withRatings } from '../ratings/with-ratings.ts';
import { type Match, type MatchPath, type MatchQuery, match, type PlayerMatchQuery } from './schemas.ts';
import { overdueField, readSettled } from './settle.ts';

type Views = {
  'platform.matchDetails': Match & { id: number; gameId: number; regionId: number; overdueId: number | null };
};

const MATCH_COLUMNS = match.keyof().options.map((column) => {
  if (column === 'kind') return sql<Match['kind']>`kind::text`.as(column);
  if (column === 'state') return sql<Match['state']>`state::text`.as(column);
  return column;
});
const matchOrOverdue = match.extend(overdueField);
/** The id is for the first release, which finds a repeated request's match by it. */
const matchOrSkills = match.extend({ id: z.int(), skills: z.custom<Skills | null>() });

export function matchId({ reference, number }: MatchPath): RawBuilder<number> {
  return platform.matchId({ reference, number });
}

const CLAIMABLE = sql<boolean>`(state < 'in_progress' and claimed_at is null and voided_at is null)`;

const AWAITS_KEY_OR_OVERDUE = sql<boolean>`m.id = any (array(
  select match_id from platform.turn_states where awaits_key or deadline <= now()
))`;

const MATCH_TIME = sql<Date>`coalesce(m.ended_at, m.started_at, m.created_at)`;

function isKeyOrSeated(caller: Caller, { players }: Match): boolean {
  return (
    caller.kind === 'key' ||
    (caller.kind === 'player' && players.some(({ playerId }) => playerId === caller.playerId))
  );
}

/** Every match that leaves this file passes through here. */
function seenBy(caller: Caller, match: Match): Match {
  return isKeyOrSeated(caller, match) ? match : { ...match, connection: null };
}

export async function getMatch(database: Database, caller: Caller, path: MatchPath): Promise<Match> {
  const statement = fieldsFrom(matchOrOverdue, platform.readMatchDetails({ id: matchId(path) }));
  const { overdueId: _, ...found } = await readSettled(
    database,
    () => selectRow(database, statement),
    (row) => [row],
  );
  if (found.private && !isKeyOrSeated(caller, found)) throw problem('match_not_found', path.number);
  return seenBy(caller, found);
}

/** `id` may be a write that gives one. */
export async function readMatch(database: Database, caller: Caller, id: RawBuilder<number>): Promise<Match> {
  return seenBy(caller, await selectRow(database, fieldsFrom(match, platform.readMatchDetails({ id }))));
}

interface MatchWrite {
  /** For a write that finishes a match: gives the skills that must be rated first, or null. */
  readonly skills?: RawBuilder<Json> | undefined;
  /** Gives the match's id. It runs only if there is nothing left to rate. */
  readonly write: RawBuilder<number>;
}

function writtenRow({
  skills = sql`cast(null as jsonb)`,
  write,
}: MatchWrite): RawBuilder<z.output<typeof matchOrSkills>> {
  const read = platform.readMatchDetails({ id: sql`case when skills is null then ${write} end` });
  return fieldsFrom(matchOrSkills, leftJoin(sql<{ skills: Json }>`${skills} skills`, read));
}

/** Runs a write, with any new ratings that it needs, and reads the match in the same statement. */
export async function writeMatch(
  database: Database,
  caller: Caller,
  idempotency: Idempotency,
  attempt: (rated: Rated | null) => MatchWrite,
): Promise<Match> {
  const { id: _, ...written } = await withRatings((rated) =>
    once(database, idempotency, writtenRow(attempt(rated)), {
      storeIf: sql`skills is null`,
      readReleased: (id) => selectRow(database, writtenRow({ write: sql`${id}` })),
    }),
  );
  return seenBy(caller, written);
}

async function readMatches(
  database: Database,
  caller: Caller,
  read: () => Promise<Page<z.output<typeof matchOrOverdue>>>,
): Promise<Page<Match>> {
  const page = await readSettled(database, read, ({ items }) => items);
  return { ...page, items: page.items.map(({ overdueId: _, ...item }) => seenBy(caller, item)) };
}

function filteredMatches(
  database: Database,
  caller: Caller,
  { state, claimable, disputed, from, to }: MatchQuery,
) {
  let query = database
    .withTables<Views>()
    .selectFrom('platform.matchDetails as m')
    .select([...MATCH_COLUMNS, 'overdueId']);
  if (caller.kind === 'player') {
    query = query.where(
      sql<boolean>`(not private or ${caller.playerId} = any (${platform.roster({ matchId: sql`m.id` })}))`,
    );
  }
  // An overdue match may be about to finish or be disputed. It is listed so that it gets settled and read again.
  if (state === 'finished') query = query.where(sql<boolean>`(state = 'finished' or overdue_id is not null)`);
  else if (state) query = query.where('state', '=', sql.lit(state));
  if (state) query = query.where('voidedAt', 'is', null);
  if (disputed !== undefined)
    query = query.where(disputed ? AWAITS_KEY_OR_OVERDUE : sql<boolean>`awaits_key is not true`);
  if (claimable !== undefined) query = query.where(claimable ? CLAIMABLE : sql<boolean>`not ${CLAIMABLE}`);
  if (from) query = query.where(MATCH_TIME, '>=', from.first);
  if (to) query = query.where(MATCH_TIME, '<=', to.last);
  return query;
}

/**
 * The numbers on the next page of a game's matches between two dates. A match may be reported late, so numbers do not
 * follow dates: each day gives its own newest, and the newest of those make the page.
 */
function pageByDay(
  matches: ReturnType<typeof filteredMatches>,
  reference: string,
  { from, to, limit, cursor = NEWEST }: MatchQuery,
): RawBuilder<boolean> {
  const ofDay = matches.clearSelect().select('m.id').where(sql<boolean>`m.number = d.number`);
  const ofGame = sql`platform.match_days where game_id = ${gameId(reference)}`;
  return sql<boolean>`m.number = any (array(
    select newest.number
    from (
      select greatest(min(day), ${from ? utcDay(from.first) : null}::date) as first,
        least(max(day), ${to ? utcDay(to.last) : null}::date) as last
      from ${ofGame}
    ) range, generate_series(0, last - first) step, lateral (
      select d.number
      from (select number from ${ofGame} and day = first + step and number < ${cursor} order by number desc) d,
        lateral ${ofDay.limit(1)} wanted
      order by d.number desc limit ${limit + 1}
    ) newest
    order by newest.number desc limit ${limit + 1}
  ))`;
}

export async function listGameMatches(
  database: Database,
  caller: Caller,
  reference: string,
  filter: MatchQuery,
): Promise<Page<Match>> {
  let matches = filteredMatches(database, caller, filter).where('gameId', '=', gameId(reference));
  if (filter.region) matches = matches.where(inRegion('m.regionId', filter.region));
  const query = matches
    .select('number as cursor')
    .where(gameExists(reference))
    .where(
      filter.from || filter.to
        ? pageByDay(matches, reference, filter)
        : sql<boolean>`m.number < ${filter.cursor ?? NEWEST}`,
    )
    .orderBy('number', 'desc');
  return readMatches(database, caller, () => readBoundedPage(database, query, filter.limit));
}

export async function listPlayerMatches(
  database: Database,
  caller: Caller,
  playerId: number,
  filter: PlayerMatchQuery,
): Promise<Page<Match>> {
  let query = filteredMatches(database, caller, filter)
    .innerJoin('platform.matchPlayers as own', 'own.matchId', 'm.id')
    .select('own.matchId as cursor')
    .where(playerExists(playerId))
    .where('own.playerId', '=', playerId)
    .where('own.matchId', '<', filter.cursor ?? NEWEST)
    .orderBy('own.matchId', 'desc');
  if (filter.region) query = query.where(inRegion('own.regionId', filter.region));
  if (filter.game) query = query.where(gameExists(filter.game)).where('m.gameId', '=', gameId(filter.game));
  if (filter.claimable || (filter.state && filter.state !== 'finished'))
    query = query.where('own.matchId', '>=', subquery(platform.oldestUnfinishedMatch()));
  return readMatches(database, caller, () => readBoundedPage(database, query, filter.limit));
}

export function listDisputes(database: Database, caller: Caller, page: PageRequest): Promise<Page<Match>> {
  const query = filteredMatches(database, caller, { limit: page.limit, disputed: true })
    .select('m.id as cursor')
    .where('m.id', '>', page.cursor ?? 0)
    .orderBy('m.id');
  return readMatches(database, caller, () => readBoundedPage(database, query, page.limit));
}
