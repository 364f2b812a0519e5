export interface Project {
  readonly name: string;
  readonly include: readonly string[];
  readonly exclude?: readonly string[];
  /** Whether its tests get copies of the migrated template database. */
  readonly database?: true;
  /** The environment variable without which it cannot run. */
  readonly needs?: { readonly variable: string; readonly value: string };
}

const ALL = 'test/**/*.test.ts';
const UNIT = 'test/**/*.unit.test.ts';
const PROCESS = 'test/**/*.process.test.ts';
const POSTGRES_ONLY = 'test/**/*.{race,postgres}.test.ts';
const BROWSER = 'test/**/*.browser.test.ts';
const RELEASES = 'test/releases/**/*.release.test.ts';

/** These bundle Lambda functions, and start each in a thread. They always use the Data API, never `pg`. */
const BUNDLES = 'test/functions/**/{handler,handlers,idle}.test.ts';
/**
 * These test TypeScript rather than SQL, so a second driver would add little. The SQL under them meets PostgreSQL in
 * the test of every route, the races and the simulation.
 */
const ONE_DRIVER = [
  'test/{client,examples,cli/nouns}/**/!(*.race|*.postgres).test.ts',
  'test/functions/{discord,docs,shared/http,rpg/!(store)}/**/!(*.race|*.postgres).test.ts',
  'test/functions/platform/providers/{oidc,steam}.test.ts',
];

/** Tests that take too long for `npm test`. */
const SLOW = [
  BUNDLES,
  // These send thousands of requests: every route with every credential, or long random histories.
  'test/routes/every-route.test.ts',
  'test/functions/**/{model,party}.test.ts',
  // These play or mutate hundreds of random campaigns.
  'test/functions/rpg/**/{properties,party}.unit.test.ts',
  'test/fuzz/campaigns.unit.test.ts',
  // These migrate, fill or copy whole databases, or run every command.
  'test/functions/migrate/{migrate,retry}.test.ts',
  'test/functions/rpg/store/size.test.ts',
  'test/cli/{backup/values,nouns/nouns}.test.ts',
];

/** The end of a file's name decides its project. A file with no known ending is an API test, so none is forgotten. */
export const PROJECTS: readonly Project[] = [
  { name: 'unit', include: [UNIT], exclude: SLOW },
  {
    name: 'data-api',
    include: [ALL],
    exclude: [UNIT, PROCESS, POSTGRES_ONLY, BROWSER, RELEASES, ...SLOW],
    database: true,
  },
  { name: 'slow', include: SLOW, database: true },
  { name: 'process', include: [PROCESS] },
  {
    name: 'postgres',
    include: [ALL],
    exclude: [UNIT, PROCESS, BROWSER, RELEASES, BUNDLES, ...ONE_DRIVER],
    database: true,
    needs: { variable: 'TEST_DATABASE_URL', value: "a PostgreSQL superuser's URL" },
  },
  {
    name: 'browser',
    include: [BROWSER],
    database: true,
    needs: { variable: 'TEST_CHROMIUM', value: "Chromium's path" },
  },
];

export function canRun({ needs }: Project, environment = process.env): boolean {
  return !needs || Boolean(environment[needs.variable]);
}

export function howToRun({ name, needs }: Project): string {
  return `${needs ? `set ${needs.variable} to ${needs.value}, then ` : ''}npx vitest run --project ${name}`;
}
