import { type RawBuilder, sql } from 'kysely';
import * as z from 'zod';
import * as platform from '../../../schema/calls/platform.generated.ts';
import { actorOf, type Caller } from '../../shared/auth/caller.ts';
import { fieldsFrom } from '../../shared/database/columns.ts';
import type { Database } from '../../shared/database/database.ts';
import { once } from '../../shared/database/once.ts';
import { readBoundedPage } from '../../shared/database/pages.ts';
import { subquery } from '../../shared/database/routines.ts';
import type { Idempotency } from '../../shared/http/idempotency.ts';
import type { Page, PageRequest } from '../../shared/http/paging.ts';
import { matchId, writeMatch } from '../matches/reads.ts';
import type { Match, MatchPath } from '../matches/schemas.ts';
import {
  type NewResult,
  type NewTurn,
  type ReportedResult,
  type Turn,
  type TurnQuery,
  turn,
} from './schemas.ts';

interface MatchRequest {
  readonly caller: Caller;
  readonly params: MatchPath;
}

/** `data` stays text in the database, where an erasure would otherwise clear its fields in a stored answer. */
const storedTurn = turn.extend({ data: z.string() });

function parsed(stored: z.output<typeof storedTurn>): Turn {
  return { ...stored, data: JSON.parse(stored.data) };
}

export async function takeTurn(
  database: Database,
  { caller, params }: MatchRequest,
  { number, data, nextPlayerId = null }: NewTurn,
  idempotency: Idempotency,
): Promise<Turn> {
  const call = platform.takeTurn({
    actor: actorOf(caller),
    id: matchId(params),
    number,
    data: JSON.stringify(data),
    nextPlayerId,
  });
  return parsed(await once(database, idempotency, fieldsFrom(storedTurn, call)));
}

function mayRead({ caller, params }: MatchRequest): RawBuilder<boolean> {
  return platform.requireMatchPlayer({ actor: actorOf(caller), matchId: matchId(params) });
}

export async function listTurns(
  database: Database,
  request: MatchRequest,
  { after = 0, cursor = after, limit }: TurnQuery,
): Promise<Page<Turn>> {
  const query = database
    .selectFrom('platform.turns')
    .select(['number', 'playerId', 'data', 'takenAt', 'number as cursor'])
    .where(mayRead(request))
    .where('matchId', '=', subquery(matchId(request.params)))
    .where('number', '>', cursor)
    .orderBy('number');
  const page = await readBoundedPage(database, query, limit);
  return { ...page, items: page.items.map(parsed) };
}

const SCORE_LIST = sql<ReportedResult['players']>`(
  select json_agg(json_build_object('playerId', key::bigint, 'score', value) order by key::bigint) from jsonb_each(scores)
)`;

export function listReportedResults(
  database: Database,
  request: MatchRequest,
  { cursor = 0, limit }: PageRequest,
): Promise<Page<ReportedResult>> {
  const query = database
    .selectFrom('platform.reportedResults')
    .select(['playerId', SCORE_LIST.as('players'), 'reportedAt', 'playerId as cursor'])
    .where(mayRead(request))
    .where('matchId', '=', subquery(matchId(request.params)))
    .where('playerId', '>', cursor)
    .orderBy('playerId');
  return readBoundedPage(database, query, limit);
}

export function reportResult(
  database: Database,
  request: MatchRequest,
  { players }: NewResult,
): Promise<Match> {
  const scores = Object.fromEntries(players.map(({ playerId, score }) => [playerId, score]));
  const action = platform.reportResult({
    actor: actorOf(request.caller),
    id: matchId(request.params),
    scores,
  });
  return actAndSettle(database, request, action);
}

export function resign(database: Database, request: MatchRequest): Promise<Match> {
  const action = platform.resign({ actor: actorOf(request.caller), id: matchId(request.params) });
  return actAndSettle(database, request, action);
}

/** `action` may decide the match. It commits with the first call, so a call that brings ratings only settles. */
function actAndSettle(
  database: Database,
  { caller, params }: MatchRequest,
  action: RawBuilder<number>,
): Promise<Match> {
  const id = matchId(params);
  return writeMatch(database, caller, null, (rated) => ({
    skills: platform.settleMatch({ id: rated ? id : action, rated }),
    write: id,
  }));
}
