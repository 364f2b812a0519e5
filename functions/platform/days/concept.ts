import type { Concept } from '../concept.ts';
import { dayJobs } from './jobs.ts';
import { dayRoutes } from './routes.ts';

export const days: Concept = {
  routes: { 'Daily figures': dayRoutes },
  jobs: dayJobs,
  playerData: [
    {
      table: 'platform.playerDays',
      column: 'playerId',
      erasure: 'deleted',
      export: { kind: 'day_played', fields: ['gameId', 'day', 'matches', 'hasOtherPlay'] },
    },
  ],
};
