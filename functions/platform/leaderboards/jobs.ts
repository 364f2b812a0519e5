import * as platform from '../../../schema/calls/platform.generated.ts';
import { perform, selectValue } from '../../shared/database/routines.ts';
import type { Job } from '../../shared/jobs/job.ts';

export const leaderboardJobs: Job[] = [
  {
    // Ranks are exact without it, only slower, so it wakes nothing.
    name: 'rank-blocks',
    startOver: ({ database, batch }) => perform(database, platform.recountRankBlocks({ size: batch })),
    step: ({ database, batch }) => selectValue(database, platform.tendRankBlocks({ size: batch })),
  },
];
