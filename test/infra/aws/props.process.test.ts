import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { App, Stack } from 'aws-cdk-lib';
import { describe, expect, test } from 'vitest';
import { MODULES } from '../../../functions/modules.ts';
import { httpSettings } from '../../../functions/shared/http/settings.ts';
import { GameOn } from '../../../infra/aws/game-on.ts';
import { addDocs } from '../../../infra/aws/module-functions.ts';
import { temporaryFolder } from '../../support/temporary-folder.ts';
import { build, buildStack, EVERYTHING, EXISTING_CLUSTER } from './build.ts';

describe('with every prop set', () => {
  const { all, named, functions, routeOf } = build(EVERYTHING);
  const [stage] = all('AWS::ApiGatewayV2::Stage');

  test('the settings reach the functions', () => {
    for (const name of ['docs', 'platform', 'rpg', 'domino']) {
      const origins = httpSettings.allowedOrigins.parse(functions[name].variables.GAMEON_ALLOWED_ORIGINS);
      expect(origins).toEqual(EVERYTHING.allowedOrigins);
    }
    expect(functions.docs.variables.GAMEON_CONSOLE).toBe('false');
    expect(functions.platform.variables.GAMEON_OPEN_REGISTRATION).toBe('false');
    expect(functions.platform.variables.GAMEON_REGISTRATIONS_PER_HOUR).toBe('50');
    expect(functions.domino.variables.GAMEON_DOMINO_DAILY_MB).toBe('500');
    expect(functions.jobs.variables).toMatchObject({
      GAMEON_ABANDON_AFTER_HOURS: '1.5',
      GAMEON_KEEP_DOMINO_DAYS: '10',
      GAMEON_KEEP_RPG_DAYS: '20',
      GAMEON_PRIVATE_WEBHOOKS: 'true',
    });
    expect(functions.rpg.variables).not.toHaveProperty('GAMEON_OPEN_REGISTRATION');
    expect(all('AWS::Events::Rule')[0].Properties.ScheduleExpression).toBe('rate(30 minutes)');
    expect(all('Custom::GameOnSchema')[0].Properties.DemoData).toBe('true');
  });

  test("concurrency is reserved for the modules' functions alone", () => {
    const reserved = Object.keys(functions).filter(
      (name) => functions[name].Properties.ReservedConcurrentExecutions === 25,
    );
    expect(reserved.sort()).toEqual([...MODULES.map(({ name }) => name), 'push', 'domino-search'].sort());
  });

  test('every function logs to a group that has the retention', () => {
    for (const { Properties } of all('AWS::Lambda::Function')) {
      expect(named(Properties.LoggingConfig)).toHaveLength(1);
    }
    for (const { Properties } of all('AWS::Logs::LogGroup')) expect(Properties.RetentionInDays).toBe(90);
  });

  test('the cluster takes its settings, and one that never pauses has no delay for it', () => {
    const [{ Properties }] = all('AWS::RDS::DBCluster');
    expect(Properties).toMatchObject({ BackupRetentionPeriod: 35, DeletionProtection: false });
    expect(Properties.ServerlessV2ScalingConfiguration).toEqual({ MinCapacity: 0.5, MaxCapacity: 16 });
  });

  test('each throttle applies to its routes', () => {
    const { DefaultRouteSettings, RouteSettings } = stage.Properties;
    const rate = (path) =>
      (RouteSettings[routeOf(path).Properties.RouteKey] ?? DefaultRouteSettings).ThrottlingRateLimit;
    expect(['/v1/games', '/v1/auth/login', '/v1/domino/sets', '/domino'].map(rate)).toEqual([900, 80, 2, 2]);
    expect(rate('/v1/auth/providers/device')).toBe(80);
  });

  test('the domain leads from its DNS record to the stage', () => {
    const [record] = all('AWS::Route53::RecordSet');
    const [domain] = named(record.Properties.AliasTarget);
    expect(record.Properties).toMatchObject({ Name: 'api.example.com', HostedZoneId: 'Z0123456789ABC' });
    expect(domain.Properties.DomainNameConfigurations[0].CertificateArn).toBe(EVERYTHING.certificateArn);
    expect(named(all('AWS::ApiGatewayV2::ApiMapping')[0].Properties)).toEqual(
      expect.arrayContaining([domain, stage]),
    );
  });
});

test('an existing cluster takes the place of the network and Aurora, and only migrate is its owner', () => {
  const { template, all, named, functions, rightsOf } = build(EXISTING_CLUSTER);
  expect(JSON.stringify(template)).not.toMatch(/AWS::(EC2|RDS)::/);
  const { migrate, docs, ...others } = functions;
  const owner = `secretsmanager:GetSecretValue on ${EXISTING_CLUSTER.databaseSecretArn}`;
  expect(rightsOf(migrate)).toContain(owner);
  const [login] = named(migrate.variables.GAMEON_APP_SECRET_ARN);
  expect(JSON.parse(login.Properties.GenerateSecretString.SecretStringTemplate)).toEqual({
    username: 'arcade_app',
  });
  for (const lambda of Object.values(others)) {
    expect(rightsOf(lambda)).not.toContain(owner);
    expect(lambda.variables).toMatchObject({
      GAMEON_CLUSTER_ARN: EXISTING_CLUSTER.clusterArn,
      GAMEON_DATABASE_SECRET_ARN: { Ref: login.id },
      GAMEON_DATABASE_NAME: 'arcade',
    });
  }
  // So that moving to another database migrates it.
  expect(all('Custom::GameOnSchema')[0].Properties).toMatchObject({
    ClusterArn: EXISTING_CLUSTER.clusterArn,
    DatabaseName: 'arcade',
  });
});

describe('a cluster made from a snapshot', () => {
  const ids = ({ all }) =>
    ['RDS::DBCluster', 'SecretsManager::Secret'].flatMap((type) => all(`AWS::${type}`).map(({ id }) => id));

  test("takes the old one's place, and keeps its secrets", () => {
    const restored = build({ snapshotIdentifier: 'before' });
    expect(ids(restored)).toEqual(ids(build(EVERYTHING)));
    const [{ Properties }] = restored.all('AWS::RDS::DBCluster');
    expect(Properties).toMatchObject({ SnapshotIdentifier: 'before', EnableHttpEndpoint: true });
  });

  test("keeps the snapshot's version, unless one is asked for", () => {
    const cluster = (props) =>
      build({ snapshotIdentifier: 'before', ...props }).all('AWS::RDS::DBCluster')[0];
    expect(cluster({}).Properties).not.toHaveProperty('EngineVersion');
    expect(cluster({ engineVersion: '18.6' }).Properties).toMatchObject({
      EngineVersion: '18.6',
      DBClusterParameterGroupName: 'default.aurora-postgresql18',
    });
  });

  test('of another stack is opened with the secret that was left behind', () => {
    const { databaseSecretArn } = EXISTING_CLUSTER;
    const { functions } = build({ snapshotIdentifier: 'final', databaseSecretArn });
    expect(functions.migrate.variables.GAMEON_DATABASE_SECRET_ARN).toBe(databaseSecretArn);
  });
});

test('a new cluster has the version that is asked for', () => {
  expect(build(EVERYTHING).all('AWS::RDS::DBCluster')[0].Properties.EngineVersion).toBe('17.10');
});

test.each(['platform', 'domino'])('serving %s alone deletes no route that has a throttle', (module) => {
  function throttledRoutes({ ofApi }) {
    const routes = ofApi('HTTP', 'Route');
    return Object.keys(ofApi('HTTP', 'Stage')[0].Properties.RouteSettings)
      .sort()
      .map((key) => [key, routes.find(({ Properties }) => Properties.RouteKey === key).id]);
  }
  expect(throttledRoutes(build({ modules: [module] }))).toEqual(throttledRoutes(build(EVERYTHING)));
});

describe('with little turned on', () => {
  const { template, functions, routeOf } = build({
    modules: ['domino'],
    monitoring: false,
    allowedOrigins: [],
  });

  test('a module that is off has no function, and its paths lead to the fallback', () => {
    expect(Object.keys(functions)).toEqual(['migrate', 'jobs', 'docs', 'domino', 'domino-search']);
    const paths = ['/v1/players', '/v1/rpg/games', '/v1/domino/sets'];
    expect(paths.map((path) => routeOf(path).name)).toEqual(['docs', 'docs', 'domino']);
  });

  test('without the platform there is nothing to push', () => {
    expect(JSON.stringify(template)).not.toMatch(/WEBSOCKET|GAMEON_LIVE_URL|ManageConnections/);
  });

  test('without the platform nobody could sign in to the console', () => {
    expect(functions.docs.variables.GAMEON_CONSOLE).toBe('false');
  });

  test('there is no dashboard or alarm to pay for', () => {
    expect(JSON.stringify(template)).not.toMatch(/AWS::CloudWatch::|MetricFilter/);
  });

  test('an empty list of origins allows none, and not all', () => {
    const variable = functions.domino.variables.GAMEON_ALLOWED_ORIGINS;
    expect(httpSettings.allowedOrigins.parse(variable.trim() || undefined)).toEqual([]);
  });
});

test('each deployment in an app documents its own modules alone', () => {
  const app = new App({ outdir: temporaryFolder(), context: { 'aws:cdk:enable-asset-metadata': true } });
  const documented = ['platform', 'domino'].map((wanted) => {
    const modules = MODULES.filter(({ name }) => name === wanted);
    const { lambda } = addDocs(new Stack(app, wanted), modules, { modules: [wanted] });
    const folder = join(app.outdir, lambda.node.defaultChild.getMetadata('aws:asset:path'));
    const { paths } = JSON.parse(readFileSync(join(folder, 'openapi.json'), 'utf8'));
    return ['/v1/players', '/v1/rpg/games', '/v1/domino/sets'].filter((path) => path in paths);
  });
  expect(documented).toEqual([['/v1/players'], ['/v1/domino/sets']]);
});

test('two in one stack share nothing, and give nothing a name that the account could hold already', () => {
  const { template, all, named } = buildStack((stack) => {
    for (const id of ['Live', 'Test']) new GameOn(stack, id, { alarmEmail: 'ops@example.com' });
  });
  const names = new Set();
  for (const [id, resource] of Object.entries(template.Resources)) {
    expect(named(resource).filter((other) => other.id.slice(0, 4) !== id.slice(0, 4))).toEqual([]);
    for (const [key, value] of Object.entries(resource.Properties ?? {})) {
      if (/(Name|Identifier)$/.test(key) && typeof value === 'string') names.add(`${resource.Type} ${key}`);
    }
  }
  // Each of these is unique only within its parent, or names something else.
  expect([...names].sort()).toEqual([
    'AWS::ApiGatewayV2::Api Name',
    'AWS::ApiGatewayV2::Stage StageName',
    'AWS::CloudWatch::Alarm MetricName',
    'AWS::IAM::Policy PolicyName',
    'AWS::RDS::DBCluster DBClusterParameterGroupName',
    'AWS::RDS::DBCluster DatabaseName',
    'Custom::GameOnSchema DatabaseName',
  ]);
  for (const { Properties } of all('AWS::Logs::MetricFilter')) {
    expect(named(Properties.MetricTransformations)).toMatchObject([{ Type: 'AWS::ApiGatewayV2::Api' }]);
  }
});
