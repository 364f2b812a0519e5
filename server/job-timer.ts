import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { findNextDue, type JobDependencies, runJobs } from '../functions/jobs/run.ts';
import type { JobRequest, StartJobs } from '../functions/shared/jobs/job.ts';

interface JobTimer {
  readonly startJobs: StartJobs;
  /** Carries on with what background jobs had left when the server last stopped. */
  resume(): void;
  /** Waits for the step under way, and cuts background jobs short. */
  stop(): Promise<void>;
}

/** A run of all jobs is waited for this long, so that on a small database the next read shows its result. */
const PATIENCE_MS = 2000;
/** A run then gives way and another carries on, so that endless work in one job holds up no other. */
const LONGEST_RUN_MS = 5000;
/** Work that stays overdue, such as a locked row, is tried no more often than this. */
const SHORTEST_WAIT_MS = 1000;
/** The requests for a background job within this time share a run, so a busy server does not start one for each write. */
const GATHERING_MS = 50;
/** Between runs, one statement asks this often what is due. The shortest turn is twice as long, so none is missed. */
const LOOK_AHEAD_SECONDS = 5;
/** A longer interval asks for a quieter database, and so spaces those statements out. */
const MOST_LOOKS_AN_INTERVAL = 12;

/**
 * Stands in for the schedule: runs the jobs at each interval, and sooner when one is due. Runs take turns, except
 * those of background jobs.
 */
export function startJobTimer<Settings>(
  dependencies: Omit<JobDependencies<Settings>, 'hasTimeLeft'>,
  intervalSeconds: number,
): JobTimer {
  const stop = new AbortController();
  const stopping = stop.signal;
  setMaxListeners(0, stopping);
  const backgroundNames = dependencies.jobs.filter((job) => 'work' in job).map(({ name }) => name);
  const gathering = new Set<string>();
  const backgroundRuns = new Set<Promise<void>>();
  let latest: Promise<void> = Promise.resolve();
  /** The runs that have not begun, by request. A second request for the same joins the first. */
  const waiting = new Map<string, Promise<void>>();
  /** The names of the jobs that failed in the last run of all. Their work stays overdue, and waits for the interval. */
  let failing: ReadonlySet<string> = new Set();
  let looking: Promise<void> | undefined;
  let alarm: { readonly at: number; readonly timer: NodeJS.Timeout } | undefined;

  function enqueue({ only, full = false }: JobRequest): Promise<void> {
    const key = JSON.stringify([only, full]);
    const joined = waiting.get(key);
    if (joined) return joined;
    latest = latest
      .then(() => {
        waiting.delete(key);
        return run({ only, full });
      })
      .catch(logFailure);
    waiting.set(key, latest);
    return latest;
  }

  async function run(request: JobRequest): Promise<void> {
    // A run of all jobs learns afresh what is due.
    if (!request.only) clearAlarm();
    const end = performance.now() + LONGEST_RUN_MS;
    let stepsBegun = 0;
    // Each job gets its first step, however slow those before it were.
    const hasTimeLeft = (): boolean =>
      !stopping.aborted && (stepsBegun++ < dependencies.jobs.length || performance.now() < end);
    const { finished, failures, dueAt } = await runJobs(
      { ...dependencies, hasTimeLeft, startElsewhere: startJobs },
      request,
    );
    if (stopping.aborted) return;
    if (!request.only) failing = new Set(failures.keys());
    if (!finished) void enqueue({});
    else if (dueAt !== undefined) runNoLaterThan(dueAt);
  }

  /** Learns of work that requests have made since the last run, such as a turn's deadline. */
  async function lookAhead(): Promise<void> {
    const healthy = dependencies.jobs.filter(({ name }) => !failing.has(name));
    // The next run reports what fails here.
    const dueAt = await findNextDue(healthy, { ...dependencies, batch: 0 }, () => {});
    if (dueAt !== undefined && !stopping.aborted) runNoLaterThan(dueAt);
    looking = undefined;
  }

  function startInBackground(name: string): void {
    if (gathering.has(name) || stopping.aborted) return;
    gathering.add(name);
    const running = runInBackground(name)
      .catch(logFailure)
      .finally(() => backgroundRuns.delete(running));
    backgroundRuns.add(running);
  }

  async function runInBackground(name: string): Promise<void> {
    await sleep(GATHERING_MS);
    gathering.delete(name);
    const hasTimeLeft = (): boolean => !stopping.aborted;
    const { dueAt } = await runJobs({ ...dependencies, hasTimeLeft, stopping }, { only: [name] });
    if (dueAt !== undefined && !stopping.aborted) runNoLaterThan(dueAt);
  }

  async function startJobs({ only, full }: JobRequest): Promise<void> {
    if (!only) return Promise.race([enqueue({ full }), sleep(PATIENCE_MS, undefined, { ref: false })]);
    // A route that names its job has a player waiting for its own answer.
    for (const name of only) {
      if (backgroundNames.includes(name)) startInBackground(name);
      else void enqueue({ only: [name], full });
    }
  }

  function logFailure(error: unknown): void {
    dependencies.logger.error('jobs run failed', { error });
  }

  function runNoLaterThan(at: number): void {
    const wait = Math.max(at - Date.now(), SHORTEST_WAIT_MS);
    // What is further off than the interval is found again by the interval's run.
    if (wait > intervalSeconds * 1000 || (alarm && alarm.at <= at)) return;
    clearAlarm();
    alarm = { at, timer: setTimeout(() => enqueue({}), wait) };
  }

  function clearAlarm(): void {
    clearTimeout(alarm?.timer);
    alarm = undefined;
  }

  const interval = setInterval(() => enqueue({}), intervalSeconds * 1000);
  const lookout = setInterval(
    () => {
      looking ??= lookAhead();
    },
    Math.max(LOOK_AHEAD_SECONDS, intervalSeconds / MOST_LOOKS_AN_INTERVAL) * 1000,
  );
  return {
    startJobs,
    resume: () => backgroundNames.forEach(startInBackground),
    async stop() {
      stop.abort();
      clearInterval(interval);
      clearInterval(lookout);
      clearAlarm();
      await Promise.all([latest, looking, ...backgroundRuns]);
    },
  };
}
