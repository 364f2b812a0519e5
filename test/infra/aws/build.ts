import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { App, Stack, Validations } from 'aws-cdk-lib';
import { AwsSolutionsChecks } from 'cdk-nag';
import { GameOn } from '../../../infra/aws/game-on.ts';
import { inspect } from './inspect.ts';

/** The props that go with a new cluster, none at its default. */
export const EVERYTHING = {
  demoData: true,
  console: false,
  allowedOrigins: ['https://game.example.com', 'http://localhost:8080'],
  openRegistration: false,
  registrationsPerHour: 50,
  privateWebhooks: true,
  statisticsMinutes: 30,
  abandonAfterHours: 1.5,
  keepDominoDays: 10,
  dominoDailyMb: 500,
  keepRpgDays: 20,
  keepLogsDays: 90,
  requestsPerSecond: 900,
  authRequestsPerSecond: 80,
  dominoRequestsPerSecond: 2,
  reservedConcurrency: 25,
  domainName: 'api.example.com',
  certificateArn: 'arn:aws:acm:eu-west-1:123456789012:certificate/11111111-2222-3333-4444-555555555555',
  hostedZoneId: 'Z0123456789ABC',
  alarmEmail: 'ops@example.com',
  minCapacity: 0.5,
  maxCapacity: 16,
  keepBackupsDays: 35,
  deletionProtection: false,
  engineVersion: '17.10',
};

export const EXISTING_CLUSTER = {
  clusterArn: 'arn:aws:rds:eu-west-1:123456789012:cluster:shared',
  databaseSecretArn: 'arn:aws:secretsmanager:eu-west-1:123456789012:secret:owner-AbC123',
  databaseName: 'arcade',
};

/** Synthesises in this process, bundling nothing. It throws unless CDK's validation and cdk-nag pass. */
export function buildStack(fill, context = {}) {
  const outdir = mkdtempSync(join(tmpdir(), 'gameon-build-'));
  try {
    const project = JSON.parse(readFileSync('cdk.json', 'utf8')).context;
    const app = new App({ outdir, context: { ...project, 'aws:cdk:bundling-stacks': [], ...context } });
    Validations.of(app).addPlugins(new AwsSolutionsChecks(app));
    fill(new Stack(app, 'GameOn'));
    return inspect(app.synth().getStackByName('GameOn').template);
  } finally {
    rmSync(outdir, { recursive: true });
  }
}

const built = new Map();

export function build(props) {
  if (!built.has(props))
    built.set(
      props,
      buildStack((stack) => new GameOn(stack, 'GameOn', props)),
    );
  return built.get(props);
}
