import { type RawBuilder, sql } from 'kysely';
import { failAfter } from '../shared/fail-after.ts';
import type { BackgroundJob, Job, JobContext, JobRequest, StartJobs, Sweep } from '../shared/jobs/job.ts';
import { type PushDependencies, withPush } from '../shared/push/push.ts';
import { type OnFailure, selectForEach } from './shared-call.ts';

export interface JobDependencies<Settings> extends Omit<PushDependencies, 'startJobs'> {
  readonly jobs: readonly Job<Settings>[];
  readonly settings: Settings;
  /** Asked before each step. What is left undone waits in the database for the next run. */
  hasTimeLeft(): boolean;
  /** Rows or players to a step. */
  readonly batchSize?: number;
  /** Takes background jobs off this run's hands. Without it they run here, and the run ends when they have. */
  readonly startElsewhere?: StartJobs;
  readonly stopping?: AbortSignal;
}

export interface JobRun {
  /** False if time ran out while a job had more to do. */
  readonly finished: boolean;
  readonly steps: number;
  /** The errors of the jobs that failed, by name. They have been logged. */
  readonly failures: ReadonlyMap<string, unknown>;
  /** When a job that did not fail next has work, in epoch milliseconds. Only a finished run asks. */
  readonly dueAt: number | undefined;
}

/** Longer than any database call. It stops a step that hangs on something else from holding up the other jobs. */
const STEP_TIMEOUT_MS = 55_000;

/**
 * Runs jobs in rounds of one step each, so that one with endless work cannot starve the rest. A job leaves the
 * run when it has no more to do, or fails. This never throws for a job's failure: see `throwIfFailed`.
 */
export async function runJobs<Settings>(
  dependencies: JobDependencies<Settings>,
  { only, full = false }: JobRequest,
): Promise<JobRun> {
  const { database, logger, settings, hasTimeLeft, stopping, batchSize: batch = 1000 } = dependencies;
  const context: JobContext<Settings> = { database, logger, settings, batch };
  const jobs = choose(dependencies.jobs, only);
  const pending = new Set(jobs);
  const failures = new Map<string, unknown>();
  const fail: OnFailure<Job<Settings>> = (job, error) => {
    logger.error('job failed', { job: job.name, error });
    failures.set(job.name, error);
    pending.delete(job);
  };

  const background: Promise<void>[] = [];
  let isBackgroundCutShort = false;
  const startJobs = dependencies.startElsewhere ?? startHere;
  const pushing = { ...dependencies, startJobs };

  async function startHere(request: JobRequest): Promise<void> {
    for (const job of choose(dependencies.jobs, request.only)) {
      if (!('work' in job)) pending.add(job);
      else background.push(workOn(job).catch((error: unknown) => fail(job, error)));
    }
  }

  async function workOn(job: BackgroundJob<Settings>): Promise<void> {
    if (await job.work({ ...context, hasTimeLeft, stopping })) isBackgroundCutShort = true;
  }

  async function attempt(
    job: Job<Settings>,
    work: (context: JobContext<Settings>) => Promise<void>,
  ): Promise<void> {
    const working = withPush(pushing, (announcing) => work({ ...context, database: announcing }));
    await failAfter(STEP_TIMEOUT_MS, working, 'The step timed out').catch((error: unknown) =>
      fail(job, error),
    );
  }

  /** Also asks whether each background job is due, which so costs no call of its own. */
  async function sweepAll(): Promise<void> {
    const sharing = [...pending].filter((job) => 'sweep' in job || 'work' in job);
    const more = await withPush(pushing, (announcing) =>
      selectForEach(announcing, sharing, (job) => sweepOf(job, { ...context, database: announcing }), fail),
    );
    for (const job of sharing) {
      if ('work' in job || !more.get(job)) pending.delete(job);
      if ('work' in job && more.get(job)) await startJobs({ only: [job.name] });
    }
  }

  function nextRound(): (() => Promise<void>)[] {
    const stepped = [...pending].filter((job) => 'step' in job);
    const turns = stepped.map(
      (job) => () =>
        attempt(job, async (own) => {
          if (!(await job.step(own))) pending.delete(job);
        }),
    );
    return stepped.length < pending.size ? [...turns, sweepAll] : turns;
  }

  for (const job of jobs) if (full && job.startOver) await attempt(job, async (own) => job.startOver?.(own));

  // One that was asked for by name need not be asked whether it is due.
  for (const job of only ? jobs.filter((one) => 'work' in one) : []) {
    pending.delete(job);
    await startJobs({ only: [job.name] });
  }

  let steps = 0;
  let round = nextRound();
  while (round.length > 0 && hasTimeLeft()) {
    await round.shift()?.();
    steps += 1;
    if (round.length === 0) round = nextRound();
  }

  await Promise.all(background);
  const finished = pending.size === 0 && !isBackgroundCutShort;
  // A failed job's work stays overdue, and would ask for another run at once.
  const healthy = jobs.filter(({ name }) => !failures.has(name));
  const dueAt = finished ? await findNextDue(healthy, context, fail) : undefined;
  logger.info('jobs run', { finished, steps, full, only, failed: [...failures.keys()], dueAt });
  return { finished, steps, failures, dueAt };
}

export function throwIfFailed({ failures }: JobRun): void {
  if (failures.size === 0) return;
  const reasons = [...failures].map(([name, error]) => `${name} (${String(error)})`);
  throw new AggregateError(failures.values(), `Jobs failed: ${reasons.join(', ')}`);
}

function sweepOf<Settings>(
  job: Sweep<Settings> | BackgroundJob<Settings>,
  context: JobContext<Settings>,
): RawBuilder<boolean> | undefined {
  return 'sweep' in job
    ? job.sweep(context)
    : sql<boolean>`coalesce((${job.nextDue(context)}) <= now(), false)`;
}

function choose<Settings>(
  jobs: readonly Job<Settings>[],
  names: JobRequest['only'],
): readonly Job<Settings>[] {
  const unknown = names?.find((name) => !jobs.some((job) => job.name === name));
  if (unknown !== undefined) throw new Error(`There is no job named ${JSON.stringify(unknown)}`);
  return jobs.filter(({ name }) => names?.includes(name) ?? true);
}

/** The database says how long to wait, and not until when, so that its clock need not agree with ours. */
export async function findNextDue<Settings>(
  jobs: readonly Job<Settings>[],
  context: JobContext<Settings>,
  fail: OnFailure<Job<Settings>>,
): Promise<number | undefined> {
  function secondsUntilDue(job: Job<Settings>): RawBuilder<number | null> | undefined {
    const due = job.nextDue?.(context);
    return due && sql<number | null>`extract(epoch from (${due}) - now())::float8`;
  }
  const answers = await selectForEach(context.database, jobs, secondsUntilDue, fail);
  const waits = [...answers.values()].filter((seconds) => seconds !== null);
  return waits.length > 0 ? Date.now() + Math.ceil(1000 * Math.min(...waits)) : undefined;
}
