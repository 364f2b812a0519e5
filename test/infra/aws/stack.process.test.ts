import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { variableOf } from '../../../functions/shared/settings.ts';
import { FUNCTION_PROPS } from '../../../infra/aws/props.ts';
import { startFunction, startUpCode } from '../../support/bundles.ts';
import { operations } from '../../support/contract.ts';
import { customResourceEvent, httpEvent, scheduleEvent } from '../../support/lambda-events.ts';
import { startFakeServices } from '../../support/lambda-services.ts';
import { build, EVERYTHING } from './build.ts';
import { synthesise } from './synthesise.ts';

const { template, all, named, ofApi, functions, rightsOf, routeOf, folderOf } = await synthesise();
const services = await startFakeServices();

const CLUSTER = 'GameOnDatabaseClusterFDFD65E6';
const WRITER = 'GameOnDatabaseClusterWriter9089C150';
const OWNER_SECRET = 'GameOnDatabaseOwnerSecretD06E9C89';
const APP_SECRET = 'GameOnDatabaseAppSecretB056592D';
const ADMIN_KEY = 'GameOnAdminKeyEC3E51B0';
const [schema] = all('Custom::GameOnSchema');
const [stage] = ofApi('HTTP', 'Stage');

/** The synthesised asset, given just the variables that the template sets. A reference becomes its logical id. */
async function startDeployed(name) {
  const variables = Object.entries(functions[name].variables).map(([variable, value]) => [
    variable,
    variable === 'GAMEON_LIVE_URL' ? 'ws://127.0.0.1:1/live' : (named(value)[0]?.id ?? value),
  ]);
  const instance = await startFunction(folderOf(name), {
    ...services.environment,
    ...Object.fromEntries(variables),
  });
  onTestFinished(instance.stop);
  return instance;
}

test('what holds data, or the address, keeps its logical id', () => {
  const types = ['EC2::VPC', 'EC2::Subnet', 'RDS::DBSubnetGroup', 'RDS::DBCluster', 'RDS::DBInstance'];
  const ids = [...types, 'SecretsManager::Secret', 'ApiGatewayV2::Api'].flatMap((type) =>
    all(`AWS::${type}`).map(({ id }) => id),
  );
  expect(ids).toEqual([
    'GameOnDatabaseNetwork2316FB65',
    'GameOnDatabaseNetworkIsolatedSubnet1Subnet5FA260DC',
    'GameOnDatabaseNetworkIsolatedSubnet2Subnet958501FD',
    'GameOnDatabaseClusterSubnets056175F2',
    CLUSTER,
    WRITER,
    OWNER_SECRET,
    APP_SECRET,
    ADMIN_KEY,
    'GameOnApiHttp4C708F86',
    'GameOnLiveWebSocketEFF59820',
  ]);
});

test('secrets outlive the stack, as the data does', () => {
  for (const id of [OWNER_SECRET, APP_SECRET, ADMIN_KEY]) {
    expect(template.Resources[id]).toMatchObject({ DeletionPolicy: 'Retain', UpdateReplacePolicy: 'Retain' });
  }
});

test('the outputs are those that the manual and the commands use', () => {
  expect(Object.keys(template.Outputs)).toEqual([
    'Url',
    'ConsoleUrl',
    'AdminKeySecretArn',
    'MigrateFunctionName',
    'StatisticsFunctionName',
    'ClusterArn',
    'DatabaseSecretArn',
    'DatabaseName',
  ]);
  expect(template.Outputs.DatabaseSecretArn.Value).toEqual({ Ref: OWNER_SECRET });
});

test('the defaults suit a new account: no reserved concurrency, and no demo data', () => {
  expect(JSON.stringify(template)).not.toMatch(/ReservedConcurrentExecutions|DemoData/);
});

describe('the database', () => {
  test('is encrypted, backed up, protected, and scales to zero', () => {
    expect(template.Resources[CLUSTER]).toMatchObject({
      DeletionPolicy: 'Snapshot',
      UpdateReplacePolicy: 'Snapshot',
      Properties: {
        Engine: 'aurora-postgresql',
        EngineVersion: '17.9',
        EnableHttpEndpoint: true,
        StorageEncrypted: true,
        DeletionProtection: true,
        BackupRetentionPeriod: 7,
        ServerlessV2ScalingConfiguration: { MinCapacity: 0, SecondsUntilAutoPause: 300 },
      },
    });
    expect(template.Resources[WRITER].Properties.DBInstanceClass).toBe('db.serverless');
  });

  test('has no way in or out but the Data API', () => {
    expect(JSON.stringify(template)).not.toMatch(/NatGateway|InternetGateway|SecurityGroupIngress|VpcConfig/);
    expect(template.Resources[WRITER].Properties.PubliclyAccessible).toBe(false);
  });
});

describe('the functions', () => {
  test.each(Object.keys(functions))(
    '%s runs on ARM and Node 24, and starts from under 1 MiB of code',
    (name) => {
      expect(functions[name].Properties).toMatchObject({
        Runtime: 'nodejs24.x',
        Architectures: ['arm64'],
        Handler: 'index.handler',
      });
      expect(Buffer.byteLength(startUpCode(folderOf(name)))).toBeLessThan(2 ** 20);
    },
  );

  test.each([
    ['platform', 'InvokeCommand'],
    ['platform', 'PostToConnectionCommand'],
    ['platform', 'erfinv'],
    ['domino', 'InvokeCommand'],
    ['rpg', 'AssumeRoleCommand'],
  ])('%s loads the library that holds %s only on demand', (name, symbol) => {
    const folder = folderOf(name);
    expect(readdirSync(folder).some((file) => readFileSync(join(folder, file)).includes(symbol))).toBe(true);
    expect(startUpCode(folder).includes(symbol)).toBe(false);
  });

  test('each variable that a prop sets is one that its function reads', () => {
    for (const [name, { variables }] of Object.entries(build(EVERYTHING).functions)) {
      const folder = folderOf(name);
      const scripts = readdirSync(folder).filter((file) => file.endsWith('.mjs'));
      const code = scripts.map((file) => readFileSync(join(folder, file), 'utf8')).join('');
      // A declared setting appears in the code under its own name.
      const declared = Object.keys(FUNCTION_PROPS).filter((setting) => code.includes(`${setting}:`));
      expect(
        Object.keys(variables).filter(
          (variable) => !code.includes(variable) && !declared.map(variableOf).includes(variable),
        ),
        name,
      ).toEqual([]);
    }
  });

  const data = [`rds-data:ExecuteStatement on ${CLUSTER}`, `secretsmanager:GetSecretValue on ${APP_SECRET}`];
  const [activity] = all('AWS::DynamoDB::Table');
  const serving = [...data, `dynamodb:UpdateItem on ${activity.id}`];
  const transactions = ['Begin', 'Commit', 'Rollback'].map(
    (verb) => `rds-data:${verb}Transaction on ${CLUSTER}`,
  );
  const managing = `execute-api:ManageConnections on ${ofApi('WEBSOCKET', 'Api')[0].id}`;
  // A module that is not named here may have `serving` alone.
  const rights = {
    docs: [],
    push: [...data, managing, `dynamodb:GetItem on ${activity.id}`],
    jobs: [...serving, managing, `dynamodb:GetItem on ${activity.id}`],
    platform: [...serving, managing, `lambda:InvokeFunction on ${functions.jobs.id}`],
    domino: [...serving, `lambda:InvokeFunction on ${functions['domino-search'].id}`],
    'domino-search': data,
    migrate: [
      ...data,
      ...transactions,
      ...[ADMIN_KEY, OWNER_SECRET].map((id) => `secretsmanager:GetSecretValue on ${id}`),
    ],
  };
  test.each(Object.keys(functions))('%s has only the rights that it uses', (name) => {
    const [logs] = named(functions[name].Properties.LoggingConfig);
    const logging = [`logs:CreateLogStream on ${logs.id}`, `logs:PutLogEvents on ${logs.id}`];
    expect(rightsOf(functions[name])).toEqual([...logging, ...(rights[name] ?? serving)].sort());
  });

  test('a rule runs the jobs function, which has the time and settings to reach the database', async () => {
    const [{ Properties }] = all('AWS::Events::Rule');
    expect(Properties).toMatchObject({ ScheduleExpression: 'rate(5 minutes)', State: 'ENABLED' });
    expect(named(Properties.Targets).map(({ id }) => id)).toEqual([functions.jobs.id]);
    const statistics = await startDeployed('jobs');
    const run = statistics.invoke(scheduleEvent(), functions.jobs.Properties.Timeout * 1000);
    await expect(run).rejects.toThrow('AccessDeniedException');
  });
});

describe('the migration', () => {
  test('runs after the writer and its own new code, and before any other new code', () => {
    expect(schema.DependsOn).toEqual(expect.arrayContaining([WRITER, functions.migrate.id]));
    const { migrate, ...others } = functions;
    for (const { DependsOn } of Object.values(others)) expect(DependsOn).toContain(schema.id);
  });

  test('ends before its provider does, so that a failure is reported', () => {
    const [provider] = named(schema.Properties.ServiceToken);
    expect(named(provider.Properties.Environment).map(({ id }) => id)).toEqual([functions.migrate.id]);
    expect(rightsOf(provider)).toContain(`lambda:InvokeFunction on ${functions.migrate.id}`);
    expect(functions.migrate.Properties.Timeout).toBeLessThan(provider.Properties.Timeout);
  });

  test('reads the generated admin key, whose value the template never resolves', async () => {
    expect(template.Resources[ADMIN_KEY].Properties.GenerateSecretString.PasswordLength).toBe(48);
    const resolved = [...JSON.stringify(template).matchAll(/resolve:secretsmanager:",\{"Ref":"(\w+)"/g)];
    expect(resolved.map(([, id]) => id)).toEqual([OWNER_SECRET]);

    services.secrets.set(ADMIN_KEY, 'short');
    const migrate = await startDeployed('migrate');
    await expect(migrate.invoke(customResourceEvent('Create'))).rejects.toThrow(
      `The admin key in ${ADMIN_KEY}`,
    );
  });
});

describe('the gateway', () => {
  test('adds no stage name to paths, and leaves CORS to the functions', () => {
    expect(ofApi('HTTP', 'Stage')).toMatchObject([
      { Properties: { StageName: '$default', AutoDeploy: true } },
    ]);
    expect(all('AWS::ApiGatewayV2::Api')[0].Properties).not.toHaveProperty('CorsConfiguration');
  });

  test('sends payload 2.0 on every route, to a function that lets it in', () => {
    for (const route of ofApi('HTTP', 'Route')) {
      const [{ Properties }] = named(route.Properties.Target);
      expect(Properties).toMatchObject({ PayloadFormatVersion: '2.0', TimeoutInMillis: 29_000 });
      const sources = all('AWS::Lambda::Permission')
        .filter(
          (permission) =>
            named(permission.Properties.FunctionName)[0] === named(Properties.IntegrationUri)[0],
        )
        .map((permission) => permission.Properties.SourceArn['Fn::Join'][1].at(-1));
      expect(sources).toContain(`/*/*${route.Properties.RouteKey.replace(/^ANY |^\$default$/, '')}`);
    }
  });

  test('takes every OpenAPI path to the function that serves it', async () => {
    const instances = {};
    expect(operations.length).toBeGreaterThan(50);
    for (const { method, path } of operations) {
      const concrete = path.replace(/\{\w+\}/g, '1');
      const { name } = routeOf(concrete);
      instances[name] ??= await startDeployed(name);
      // Without an origin, OPTIONS lists a path's methods and needs no database.
      const probe = name === 'docs' ? method : 'OPTIONS';
      const { statusCode, headers } = await instances[name].invoke(httpEvent(probe, concrete));
      expect(statusCode === 200 ? method : headers.allow, `${method} ${path}`).toContain(method);
    }
  });

  test.each(['/domino', '/domino/sets', '/domino/chains'])('takes %s to domino', (path) => {
    expect(routeOf(path).name).toBe('domino');
  });

  test.each(['/', '/docs', '/docs/start.js', '/openapi.json', '/v1/nothing'])(
    'takes %s to the docs',
    (path) => {
      expect(routeOf(path).name).toBe('docs');
    },
  );

  test.each(['/v1/auth/login', '/v1/domino/sets', '/domino/chains'])(
    'throttles %s harder than the rest',
    (path) => {
      const { RouteSettings, DefaultRouteSettings } = stage.Properties;
      const route = routeOf(path);
      expect(RouteSettings).not.toHaveProperty([routeOf('/v1/games').Properties.RouteKey]);
      expect(RouteSettings[route.Properties.RouteKey].ThrottlingRateLimit).toBeLessThan(
        DefaultRouteSettings.ThrottlingRateLimit,
      );
      expect(stage.DependsOn).toContain(route.id);
    },
  );

  test.each(['/v1/auth%2Flogin', '/v1/%61uth/login', '/v1%2Fauth/login'])(
    'gives %s no way round that throttle',
    (path) => {
      expect(routeOf(path).name).toBe('docs');
    },
  );
});
