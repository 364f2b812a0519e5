import type { operations } from '../../client/api.generated.ts';
import type { Api, Schemas } from '../../client/client.ts';
import { findPlayerId } from './lookups.ts';
import { integer, oneOf, optional, wrongUsage } from './values.ts';

type NewMatch = operations['createMatch']['requestBody']['content']['application/json'];
type Entry = { playerId: number; score?: number };

export type MatchOptions = Partial<
  Record<
    'difficulty' | 'region' | 'maxPlayers' | 'teams' | 'mode' | 'state' | 'startedAt' | 'endedAt',
    string
  >
>;

export const STATES = ['to_be_started', 'waiting_for_players', 'in_progress', 'finished'] as const;

export function readState(text: string): Schemas['Match']['state'] {
  return oneOf(text, 'The state', STATES);
}

/** Each is `player` or `player=score`. An email may hold `=` too, but only before its `@`. */
export async function readEntries(api: Api, texts: readonly string[]): Promise<Entry[]> {
  const entries: Entry[] = [];
  for (const text of texts) {
    const [, player = text, score] = /^(.*)=([^@]*)$/s.exec(text) ?? [];
    entries.push({
      score: optional(integer, score, 'A score'),
      playerId: await findPlayerId(api, player),
    });
  }
  return entries;
}

function inTeams(players: readonly Entry[], text: string): (Entry & { team?: number })[] {
  const teams = text
    .trim()
    .split(/[\s,]+/)
    .map((team) => integer(team, 'A team'));
  if (teams.length !== players.length)
    throw wrongUsage(`--teams needs ${players.length} numbers, one for each entry.`);
  return players.map((player, seat) => ({ ...player, team: teams[seat] }));
}

export function readNewMatch(options: MatchOptions, players: Entry[]): NewMatch {
  const { difficulty, region, maxPlayers, teams, mode, state, startedAt, endedAt } = options;
  const shared = { players, mode, startedAt, endedAt };
  if (region !== undefined && difficulty === undefined) {
    return {
      ...shared,
      kind: 'multiplayer',
      region,
      players: teams === undefined ? players : inTeams(players, teams),
      maxPlayers: optional(integer, maxPlayers, '--max-players'),
      state: optional(readState, state),
    };
  }
  if (difficulty !== undefined && region === undefined && maxPlayers === undefined && teams === undefined) {
    return {
      ...shared,
      kind: 'single',
      difficulty: integer(difficulty, '--difficulty'),
      state: optional((text) => oneOf(text, "A single match's state", ['in_progress', 'finished']), state),
    };
  }
  throw wrongUsage(
    'Give --difficulty for a single match, or --region (and --max-players or --teams) for a multiplayer one.',
  );
}
