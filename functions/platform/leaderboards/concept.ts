import type { Concept } from '../concept.ts';
import { leaderboardJobs } from './jobs.ts';
import { leaderboardProblems } from './problems.ts';
import { leaderboardRoutes } from './routes.ts';

export const leaderboards: Concept<keyof typeof leaderboardProblems> = {
  routes: { Leaderboards: leaderboardRoutes },
  problems: leaderboardProblems,
  jobs: leaderboardJobs,
};
