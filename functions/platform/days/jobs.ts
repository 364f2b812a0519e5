import { sql } from 'kysely';
import * as platform from '../../../schema/calls/platform.generated.ts';
import { perform, selectValue } from '../../shared/database/routines.ts';
import { fillsBatch } from '../../shared/jobs/expressions.ts';
import type { Job } from '../../shared/jobs/job.ts';

export const dayJobs: Job[] = [
  {
    name: 'daily-figures',
    startOver: ({ database }) => perform(database, platform.startDaysRebuild()),
    // Changes come first, because rebuilding a day reads all that still wait.
    step: ({ database, batch }) =>
      selectValue(
        database,
        sql<boolean>`case when ${fillsBatch(platform.consumeDayChanges({ batch }), batch)} then true
          else ${platform.continueDaysRebuild({ batch })} end`,
      ),
  },
];
