import * as platform from '../../../schema/calls/platform.generated.ts';
import { actorOf, asKey, type Caller, hasScope } from '../../shared/auth/caller.ts';
import type { Database } from '../../shared/database/database.ts';
import { perform } from '../../shared/database/routines.ts';
import { fold } from '../../shared/fold.ts';
import type { Idempotency } from '../../shared/http/idempotency.ts';
import { invalidRequest } from '../../shared/http/problem.ts';
import { problem } from '../problems.ts';
import { matchId, readMatch, writeMatch } from './reads.ts';
import type { Match, MatchPath, NewMatch, SeatPath, StateChange } from './schemas.ts';

/** Opens a match, or records a finished one. */
export function createMatch(
  database: Database,
  caller: Caller,
  match: NewMatch & { readonly reference: string },
  idempotency: Idempotency,
): Promise<Match> {
  const { reference, state, startedAt = null, endedAt = null } = match;
  const common = { actor: actorOf(caller), reference, setup: setupOf(match) };
  if (match.kind === 'multiplayer' && caller.kind === 'player') {
    // A private match starts at once, and its result is for all its players to report.
    const hasScores = match.players.some(({ score }) => typeof score === 'number');
    if (state === 'waiting_for_players' || state === 'finished' || hasScores)
      throw problem('match_needs_server');
    return writeMatch(database, caller, idempotency, () => ({ write: platform.openPrivateMatch(common) }));
  }
  if (match.kind === 'multiplayer' && !match.region)
    throw invalidRequest([{ path: 'region', message: 'is required' }]);
  return writeMatch(database, caller, idempotency, (rated) =>
    state === 'finished'
      ? {
          skills: platform.skillsToRecord({ ...common, rated }),
          write: platform.recordMatch({ ...common, startedAt, endedAt, rated }),
        }
      : { write: platform.openMatch({ ...common, state, startedAt }) },
  );
}

/** As `platform.draft_match` takes it. A single match is played in its player's region. */
function setupOf(match: NewMatch): object {
  const { kind, players, mode } = match;
  return match.kind === 'single'
    ? { kind, players, mode, difficulty: match.difficulty, maxPlayers: 1 }
    : { kind, players, mode, regionKey: match.region && fold(match.region), maxPlayers: match.maxPlayers };
}

export function joinMatch(database: Database, caller: Caller, seat: SeatPath): Promise<Match> {
  const joined = platform.joinMatch({ actor: actorOf(caller), id: matchId(seat), playerId: seat.playerId });
  return readMatch(database, caller, joined);
}

export function leaveMatch(database: Database, caller: Caller, seat: SeatPath): Promise<void> {
  return perform(
    database,
    platform.leaveMatch({ actor: actorOf(caller), id: matchId(seat), playerId: seat.playerId }),
  );
}

export function setScore(database: Database, caller: Caller, seat: SeatPath, score: number): Promise<Match> {
  const scores = [{ playerId: seat.playerId, score }];
  return readMatch(
    database,
    caller,
    platform.setScores({ actor: actorOf(caller), id: matchId(seat), scores }),
  );
}

export function setMatchState(
  database: Database,
  caller: Caller,
  path: MatchPath,
  { state, players }: StateChange,
): Promise<Match> {
  const onlySettlesDisputes = caller.kind === 'key' && !hasScope(caller, 'server');
  const id = onlySettlesDisputes ? platform.requireDisputed({ id: matchId(path) }) : matchId(path);
  const common = { actor: actorOf(caller), id, scores: players };
  return writeMatch(database, caller, null, (rated) => ({
    skills: state === 'finished' ? platform.skillsToFinish({ ...common, rated }) : undefined,
    write: platform.advanceMatch({ ...common, state, rated }),
  }));
}

export function claimMatch(
  database: Database,
  caller: Caller,
  path: MatchPath,
  connection: string,
): Promise<Match> {
  const { keyId } = asKey(caller);
  return readMatch(database, caller, platform.claimMatch({ id: matchId(path), connection, keyId }));
}

export function voidMatch(database: Database, caller: Caller, path: MatchPath): Promise<void> {
  const isAdmin = hasScope(caller, 'support');
  return perform(database, platform.voidMatch({ actor: actorOf(caller), id: matchId(path), isAdmin }));
}
