import manifest from '../../package.json' with { type: 'json' };
import { canRun, PROJECTS } from '../support/projects.ts';

export interface Step {
  /** The arguments of `npm`. */
  readonly npm: readonly string[];
  readonly needsPostgres?: true;
}

/**
 * The lanes run side by side, and the steps of a lane in turn. So what mostly waits, or uses one core, overlaps.
 * A new `test:` script needs a place here.
 */
export const LANES: readonly (readonly Step[])[] = [
  [{ npm: ['exec', '--no', '--', 'vitest', 'run'] }],
  // These two must share a lane, because both rebuild dist/.
  [{ npm: ['run', 'test:releases'], needsPostgres: true }, { npm: ['run', 'test:install'] }],
  [
    { npm: ['run', 'check'] },
    { npm: ['run', 'test:fuzz'], needsPostgres: true },
    { npm: ['run', 'test:deploy'], needsPostgres: true },
    { npm: ['run', 'test:cfn-lint'] },
  ],
];

/** The suites that are not projects of vitest.config.ts. */
export const SUITE_SCRIPTS = Object.keys(manifest.scripts).filter(
  (name) => name.startsWith('test:') && name !== 'test:all',
);

export const commandOf = (step: Step): string => `npm ${step.npm.join(' ')}`;

export function canTake(step: Step, environment = process.env): boolean {
  return !step.needsPostgres || Boolean(environment.TEST_DATABASE_URL);
}

/** What a run in this environment would miss, each with its reason. */
export function leftOut(environment = process.env, scripts = SUITE_SCRIPTS): string[] {
  const steps = LANES.flat();
  return [
    ...PROJECTS.filter((project) => !canRun(project, environment)).map(
      ({ name, needs }) => `the ${name} project: set ${needs?.variable} to ${needs?.value}`,
    ),
    ...steps
      .filter((step) => !canTake(step, environment))
      .map((step) => `${commandOf(step)}: set TEST_DATABASE_URL`),
    ...scripts
      .filter((script) => !steps.some(({ npm }) => npm.includes(script)))
      .map((script) => `npm run ${script}: add it to test/all/plan.ts`),
  ];
}
