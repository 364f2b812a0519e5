import type { Concept } from '../concept.ts';
import { turnEvents } from './events.ts';
import { turnJobs } from './jobs.ts';
import { turnProblems } from './problems.ts';
import { turnRoutes } from './routes.ts';

export const turns: Concept<keyof typeof turnProblems> = {
  routes: { Turns: turnRoutes },
  problems: turnProblems,
  events: turnEvents,
  jobs: turnJobs,
  // Like scores, turns and results are part of the other players' history.
  playerData: [
    {
      table: 'platform.turns',
      column: 'playerId',
      erasure: 'kept',
      export: {
        kind: 'turn',
        // `data` stays text. As jsonb, which spells 1e300 out in full, it could outgrow a row.
        fields: ['matchId', 'number', 'data', 'takenAt'],
        pageBy: ['matchId', 'number'],
      },
    },
    {
      table: 'platform.reportedResults',
      column: 'playerId',
      erasure: 'kept',
      export: { kind: 'reported_result', fields: ['matchId', 'scores', 'reportedAt'], pageBy: ['matchId'] },
    },
    { table: 'platform.turnStates', column: 'playerId', erasure: 'kept', export: null },
  ],
};
