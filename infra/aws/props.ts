// The package's props.d.ts is written from these declarations, by tools/package/props-declaration.ts.
import { RetentionDays } from 'aws-cdk-lib/aws-logs';
import * as z from 'zod';
import { type DiscordSettings, discordSettings } from '../../functions/discord/settings.ts';
import { docsSettings } from '../../functions/docs/settings.ts';
import type { ModuleName } from '../../functions/module-name.ts';
import { MODULES, SETTINGS } from '../../functions/modules.ts';
import { httpSettings } from '../../functions/shared/http/settings.ts';
import { flag, listOf, numberWhere, wholeNumber } from '../../functions/shared/setting-types.ts';
import { type Declarations, isLocalOnly, type ValuesOf } from '../../functions/shared/settings.ts';
import { arn, capacity, engineVersion, textLike } from './prop-types.ts';

export type { ModuleName };

const MODULE_NAMES = MODULES.map(({ name }) => name);
const LOG_PERIODS = Object.values(RetentionDays).filter(
  (days) => typeof days === 'number' && days !== RetentionDays.INFINITE,
);
const moduleName = z
  .string()
  .trim()
  .toLowerCase()
  .pipe(z.enum(MODULE_NAMES, `must be among ${MODULE_NAMES.join(', ')}`));
const rate = wholeNumber(1, 100_000);

/** The props that only CloudFormation needs. A setting that a function reads is declared beside its reader. */
export const STACK_PROPS = {
  modules: listOf(moduleName)
    .refine((names) => names.length > 0, 'must name a module')
    .refine(
      (names) => names.includes('platform') || !names.includes('rpg'),
      'must have platform beside rpg, whose keys are made and revoked there',
    )
    .default(MODULE_NAMES)
    .describe('The modules to serve. `rpg` needs `platform`, where keys are made.'),
  demoData: flag.default(false).describe('Load the demo data into a new database.'),
  push: flag
    .default(true)
    .describe(
      'False leaves out the WebSocket API, and clients poll. It needs `platform` to have any effect.',
    ),
  statisticsMinutes: wholeNumber(1, 1440)
    .default(5)
    .describe('Time between runs of the scheduled jobs, of which statistics is one, from 1 to 1440.'),
  keepLogsDays: numberWhere((days) => LOG_PERIODS.includes(days), `one of ${LOG_PERIODS.join(', ')}`)
    .default(30)
    .describe('How long logs are kept: a period that CloudWatch offers, such as 7, 90 or 365.'),

  requestsPerSecond: rate
    .default(500)
    .describe('The throttle on each route, for all callers together. A burst may be twice that, or 20.'),
  authRequestsPerSecond: rate.default(50).describe('The throttle on `/v1/auth`, where players sign in.'),
  dominoRequestsPerSecond: rate.default(5).describe('The throttle on domino, which anyone may call.'),
  reservedConcurrency: wholeNumber(1, 100_000)
    .optional()
    .describe(
      "Reserves, and limits each module's function to, this many instances. A new account has none to spare.",
    ),

  domainName: textLike(
    /^([a-z\d]([a-z\d-]*[a-z\d])?\.)+[a-z][a-z\d-]+$/,
    'a name such as api.example.com',
    (name) => name.toLowerCase().replace(/\.$/, ''),
  )
    .optional()
    .describe(
      "A name for the API, such as `api.example.com`. Needs `certificateArn`. The gateway's own address keeps working.",
    ),
  certificateArn: arn('acm', 'certificate/')
    .optional()
    .describe("An ACM certificate for `domainName`, in the stack's region."),
  hostedZoneId: textLike(/^Z[A-Z\d]+$/, 'an id such as Z0123456789ABC', (id) =>
    id.replace(/^\/hostedzone\//, '').toUpperCase(),
  )
    .optional()
    .describe('The Route 53 zone that gets a record for `domainName`. Default: you make the record.'),

  monitoring: flag
    .default(true)
    .describe('False leaves out the dashboard and the alarms, which cost money while idle.'),
  alarmEmail: textLike(z.regexes.html5Email, 'an email address')
    .optional()
    .describe('Where alarms are mailed. Default: nowhere.'),

  minCapacity: capacity(0)
    .default(0)
    .describe("Aurora's least capacity in ACUs, in steps of 0.5. Above 0 it never pauses."),
  maxCapacity: capacity(1).default(4).describe("Aurora's greatest capacity in ACUs, from 1 to 256."),
  keepBackupsDays: wholeNumber(1, 35)
    .default(7)
    .describe('How far back Aurora can be restored, from 1 to 35.'),
  deletionProtection: flag.default(true).describe('Refuse to delete the cluster.'),
  engineVersion: engineVersion
    .optional()
    .describe(
      "The version of Aurora PostgreSQL, such as `'17.10'`. It can only go up. Default: 17.9, or the snapshot's.",
    ),
  snapshotIdentifier: textLike(/^[a-z][a-z\d:-]*$/i, "a cluster snapshot's name or ARN")
    .optional()
    .describe('Make the cluster from this snapshot. Setting, changing or removing it replaces the cluster.'),

  clusterArn: arn('rds', 'cluster:')
    .optional()
    .describe(
      'An Aurora PostgreSQL cluster with the Data API on, to use in place of a new one. The props from `minCapacity` to `snapshotIdentifier` then do not apply.',
    ),
  databaseSecretArn: arn('secretsmanager', 'secret:')
    .optional()
    .describe(
      "The complete ARN of a secret with the login of the owner in that cluster, or in another stack's snapshot.",
    ),
  // With `_app`, it must fit PostgreSQL's 63 characters for a role's name.
  databaseName: textLike(/^[a-z_]\w{0,58}$/i, 'up to 59 letters, digits and underscores')
    .default('gameon')
    .describe('The database in that cluster, which must exist.'),
};

/** The props that the stack checks, and passes on to the functions as environment variables. */
export const FUNCTION_PROPS: Declarations = Object.fromEntries(
  Object.entries({ ...httpSettings, ...docsSettings, ...SETTINGS, ...discordSettings }).filter(
    ([, schema]) => !isLocalOnly(schema),
  ),
);

export type GameOnProps = Partial<
  ValuesOf<typeof STACK_PROPS & typeof httpSettings & typeof docsSettings & typeof SETTINGS> &
    Omit<DiscordSettings, 'discordApi'>
>;
