import { plackettLuceWithTies } from './plackett-luce.ts';

/** A player's skill before a match: null until their first rated match. */
interface Skill {
  readonly playerId: number;
  readonly mu: number | null;
  readonly sigma: number | null;
}

export interface ScoredSkill extends Skill {
  /** A player without one plays alone. */
  readonly team?: number | null;
  readonly score: number | null;
}

interface Team {
  readonly score: number | null;
  readonly players: readonly Skill[];
}

export interface NewRating {
  readonly playerId: number;
  readonly mu: number;
  readonly sigma: number;
  readonly rating: number;
}

/** A rating is 1000 + 40 × (mu − 3 × sigma). `platform.draft_ticket` also knows that a newcomer has 1000. */
const SCALE = { target: 1000, alpha: 40 };

/** Below every 32-bit score. */
const NO_SCORE = Number.MIN_SAFE_INTEGER;

/** Rates a match. Teammates share one place, so they win and lose together. */
export function ratePlayers(skills: readonly ScoredSkill[]): Promise<NewRating[]> {
  const sides = new Map<number | ScoredSkill, ScoredSkill[]>();
  for (const skill of skills) {
    const side = skill.team ?? skill;
    sides.set(side, [...(sides.get(side) ?? []), skill]);
  }
  return rateTeams([...sides.values()].map((players) => ({ score: teamScore(players), players })));
}

/**
 * The mean of the scores that a team's players have. It places even teams as their totals would, and also suits a
 * game that gives the team's score to each of its players, or to only one.
 */
function teamScore(players: readonly ScoredSkill[]): number | null {
  const scores = players.flatMap(({ score }) => score ?? []);
  return scores.length === 0 ? null : scores.reduce((total, score) => total + score) / scores.length;
}

/** A higher score places better. Gives every player's new rating, in the order given. */
export async function rateTeams(teams: readonly Team[]): Promise<NewRating[]> {
  // Its hundreds of modules would otherwise slow every start, whether or not a game is rated.
  const { ordinal, rate, rating } = await import('openskill');
  const skills = rate(
    teams.map(({ players }) =>
      players.map(({ mu, sigma }) => (mu === null || sigma === null ? rating() : { mu, sigma })),
    ),
    { model: plackettLuceWithTies, score: teams.map(({ score }) => score ?? NO_SCORE) },
  ).flat();
  return teams
    .flatMap(({ players }) => players)
    .map(({ playerId }, index) => {
      const skill = skills[index];
      if (!skill) throw new Error('openskill rated fewer players than it was given');
      return { playerId, ...skill, rating: Math.round(ordinal(skill, SCALE)) };
    });
}
