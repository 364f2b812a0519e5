import { Duration } from 'aws-cdk-lib';
import { Rule, Schedule } from 'aws-cdk-lib/aws-events';
import { LambdaFunction } from 'aws-cdk-lib/aws-events-targets';
import type { Construct } from 'constructs';
import type { Activity } from './activity.ts';
import { BundledFunction } from './bundled-function.ts';
import type { Database } from './database.ts';

interface JobsProps {
  readonly database: Database;
  readonly activity: Activity;
  /** May be short: with no activity and nothing due, a run leaves the cluster alone. */
  readonly interval: Duration;
}

/** EventBridge's limit on an event's age. */
const LONGEST_WAIT_SECONDS = 86_400;

/** The scheduled function. */
export class Jobs extends BundledFunction {
  constructor(scope: Construct, id: string, { database, activity, interval }: JobsProps) {
    super(scope, id, { name: 'jobs', timeout: Duration.minutes(5), memorySize: 256 });
    database.connect(this);
    activity.watchFrom(this);
    // The next run does whatever a missed one would have.
    const maxEventAge = Duration.seconds(Math.min(interval.toSeconds(), LONGEST_WAIT_SECONDS));
    new Rule(this, 'Schedule', {
      schedule: Schedule.rate(interval),
      targets: [new LambdaFunction(this.lambda, { retryAttempts: 2, maxEventAge })],
    });
  }
}
