import type { Concept } from '../concept.ts';
import { sanctionJobs } from './jobs.ts';
import { sanctionRoutes } from './routes.ts';

export const moderation: Concept<'player_muted'> = {
  routes: { Moderation: sanctionRoutes },
  problems: {
    player_muted: {
      status: 403,
      detail: 'This player is muted, and cannot write what others would read.',
      hasTerms: true,
    },
  },
  jobs: sanctionJobs,
  playerData: [
    // The rows lose their reasons.
    {
      table: 'platform.sanctions',
      column: 'playerId',
      erasure: 'kept',
      export: { kind: 'sanction', fields: ['kind', 'reason', 'startsAt', 'endsAt', 'liftedAt'] },
    },
    {
      table: 'platform.sanctionedSignIns',
      column: 'playerId',
      erasure: 'kept',
      // The hash may come from a device's secret, so an export only says that one is held.
      export: { kind: 'sanctioned_sign_in', fields: [] },
    },
  ],
};
