import { Duration } from 'aws-cdk-lib';
import type { IAlarm } from 'aws-cdk-lib/aws-cloudwatch';
import type { IFunction } from 'aws-cdk-lib/aws-lambda';
import type { ISecret } from 'aws-cdk-lib/aws-secretsmanager';
import { Construct } from 'constructs';
import { MODULES, SETTINGS } from '../../functions/modules.ts';
import { gatewayPaths } from '../../functions/shared/http/gateway-paths.ts';
import { Activity } from './activity.ts';
import { Alarms } from './alarms.ts';
import { Api } from './api.ts';
import { createDashboard } from './dashboard.ts';
import { Database } from './database.ts';
import { addDiscord } from './discord.ts';
import { Domain } from './domain.ts';
import { Jobs } from './jobs.ts';
import { keepLogs } from './logs.ts';
import { Migration } from './migration.ts';
import { addDocs, addModule, hasConsole } from './module-functions.ts';
import type { GameOnProps } from './props.ts';
import { Push } from './push.ts';
import { createAdminKey } from './secrets.ts';
import { resolveSettings, variablesFor } from './settings.ts';

export type { GameOnProps, ModuleName } from './props.ts';

/** The whole backend. The ids of its parts become logical ids: changing one replaces what it names. */
export class GameOn extends Construct {
  /** The API's address, without a final slash. */
  readonly url: string;
  /** The web console's address, unless it is off. */
  readonly consoleUrl: string | undefined;
  /** With `domainName`, what its DNS record must point at. */
  readonly domainTarget: string | undefined;
  /** Holds the first admin key. */
  readonly adminKey: ISecret;
  /** Invoke it, with no payload, to take up a changed admin key. */
  readonly migrateFunction: IFunction;
  /** Runs the scheduled jobs, of which statistics is one. */
  readonly statisticsFunction: IFunction;
  readonly clusterArn: string;
  /** The login of the database's owner. */
  readonly databaseSecretArn: string;
  readonly databaseName: string;
  /** For adding actions of your own. Empty without `monitoring`. */
  readonly alarms: readonly IAlarm[] = [];

  constructor(scope: Construct, id: string, props: GameOnProps = {}) {
    super(scope, id);
    const settings = resolveSettings(this, props);
    const database = new Database(this, 'Database', settings);
    const adminKey = createAdminKey(this, 'AdminKey');
    const migration = new Migration(this, 'Migration', { database, adminKey, demoData: settings.demoData });

    const activity = new Activity(this, 'Activity');
    const interval = Duration.minutes(settings.statisticsMinutes);
    // CloudFormation knows it by this id, and a new one would rename the function and replace its log group.
    const jobs = new Jobs(this, 'Statistics', { database, activity, interval });
    jobs.configure(variablesFor(settings, SETTINGS));

    const modules = MODULES.filter(({ name }) => settings.modules.includes(name));
    const docs = addDocs(this, modules, settings);
    const api = new Api(this, 'Api', docs, settings);
    api.keepThrottledRoutes(MODULES.filter((module) => !modules.includes(module)).flatMap(gatewayPaths));
    const pushes = settings.push && settings.modules.includes('platform');
    // CloudFormation knows it by this id, and a new one would give the WebSocket API a new address.
    const push = pushes ? new Push(this, 'Live', { database, activity, settings }) : undefined;
    const parts = { api, database, activity, jobs, push, settings };
    const servers = [docs, ...modules.flatMap((module) => addModule(this, module, parts))];
    if (settings.discordPublicKey) servers.push(...addDiscord(this, parts));
    for (const part of [jobs, ...servers]) part.deployAfter(migration.done);

    const { domainName, certificateArn, hostedZoneId } = settings;
    if (domainName && certificateArn) {
      this.domainTarget = new Domain(this, 'Domain', {
        api,
        domainName,
        certificateArn,
        hostedZoneId,
      }).target;
    }
    if (settings.monitoring) {
      const watched = { api, servers, jobs };
      const alarms = new Alarms(this, 'Alarms', watched, settings).all;
      createDashboard(this, 'Dashboard', { ...watched, alarms, push, clusterArn: database.clusterArn });
      this.alarms = alarms;
    }
    keepLogs(this, settings.keepLogsDays);

    this.url = domainName ? `https://${domainName}` : api.httpApi.apiEndpoint;
    this.consoleUrl = hasConsole(settings) ? `${this.url}/console` : undefined;
    this.adminKey = adminKey;
    this.migrateFunction = migration.function.lambda;
    this.statisticsFunction = jobs.lambda;
    this.clusterArn = database.clusterArn;
    this.databaseSecretArn = database.ownerSecretArn;
    this.databaseName = database.name;
  }
}
