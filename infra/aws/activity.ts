import { RemovalPolicy } from 'aws-cdk-lib';
import { AttributeType, BillingMode, Table } from 'aws-cdk-lib/aws-dynamodb';
import { PolicyStatement } from 'aws-cdk-lib/aws-iam';
import { Construct } from 'constructs';
import { acknowledge } from './acknowledge.ts';
import type { BundledFunction } from './bundled-function.ts';

/**
 * One item outside Aurora that says when the API last wrote and when work is next due, so that the schedule can
 * leave a quiet cluster paused. Parameter Store would be free, but takes only three writes a second from all
 * instances together.
 */
export class Activity extends Construct {
  readonly #table: Table;

  constructor(scope: Construct, id: string) {
    super(scope, id);
    this.#table = new Table(this, 'Table', {
      partitionKey: { name: 'id', type: AttributeType.STRING },
      billingMode: BillingMode.PAY_PER_REQUEST,
      removalPolicy: RemovalPolicy.DESTROY,
    });
    acknowledge(this.#table, {
      DDB3: 'It holds a few timestamps. Losing them costs one run of the jobs, so there is nothing to recover.',
    });
  }

  /** For a function that serves the API. */
  reportFrom(client: BundledFunction): void {
    this.#connect(client, ['dynamodb:UpdateItem']);
  }

  /** For a function that only asks whether anyone is playing. */
  readFrom(client: BundledFunction): void {
    this.#connect(client, ['dynamodb:GetItem']);
  }

  /** For the scheduled function. */
  watchFrom(client: BundledFunction): void {
    this.#connect(client, ['dynamodb:GetItem', 'dynamodb:UpdateItem']);
  }

  #connect({ lambda }: BundledFunction, actions: string[]): void {
    lambda.addEnvironment('GAMEON_ACTIVITY_TABLE', this.#table.tableName);
    lambda.addToRolePolicy(new PolicyStatement({ actions, resources: [this.#table.tableArn] }));
  }
}
