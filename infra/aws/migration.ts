import { CustomResource, Duration } from 'aws-cdk-lib';
import { Role, ServicePrincipal } from 'aws-cdk-lib/aws-iam';
import type { ISecret } from 'aws-cdk-lib/aws-secretsmanager';
import { Provider } from 'aws-cdk-lib/custom-resources';
import { Construct } from 'constructs';
import { sha256 } from '../../functions/shared/auth/secrets.ts';
import { readSchemaFiles } from '../../schema/files.ts';
import { acknowledge } from './acknowledge.ts';
import { BundledFunction } from './bundled-function.ts';
import type { Database } from './database.ts';
import { createLogGroup } from './logs.ts';

interface MigrationProps {
  readonly database: Database;
  readonly adminKey: ISecret;
  readonly demoData: boolean;
}

/** Brings the schema up to date during a deployment, and stores the first admin key's hash. */
export class Migration extends Construct {
  readonly function: BundledFunction;
  /** What depends on this is deployed only after the migration has succeeded. */
  readonly done: CustomResource;

  constructor(scope: Construct, id: string, { database, adminKey, demoData }: MigrationProps) {
    super(scope, id);
    this.function = new BundledFunction(this, 'Migrate', {
      name: demoData ? 'migrate-with-demo' : 'migrate',
      // Under the provider's 15 minutes, so that it lives to tell CloudFormation of a failure.
      timeout: Duration.minutes(14),
      memorySize: 512,
    });
    database.connectAsOwner(this.function);
    this.function.use('GAMEON_ADMIN_KEY_SECRET_ARN', adminKey.secretArn, ['secretsmanager:GetSecretValue']);

    const provider = this.#createProvider();
    this.done = new CustomResource(this, 'Schema', {
      resourceType: 'Custom::GameOnSchema',
      serviceToken: provider.serviceToken,
      // CloudFormation sends an update only when one of these changes.
      properties: {
        SchemaHash: sha256(JSON.stringify(readSchemaFiles())),
        ClusterArn: database.clusterArn,
        DatabaseName: database.name,
        AppSecretArn: database.appSecretArn,
        AdminKeySecretArn: adminKey.secretArn,
        ...(demoData && { DemoData: 'true' }),
      },
    });
    // All of the database: a cluster exists, but cannot answer, before its writer does.
    this.done.node.addDependency(database, this.function);
  }

  #createProvider(): Provider {
    const logGroup = createLogGroup(this, 'ProviderLogs');
    // The default role may write to any log group in the account.
    const role = new Role(this, 'ProviderRole', { assumedBy: new ServicePrincipal('lambda.amazonaws.com') });
    logGroup.grantWrite(role);
    acknowledge(role, {
      IAM5: "The CDK's grant covers every version of the migrate function, and no other.",
    });
    const provider = new Provider(this, 'Provider', {
      onEventHandler: this.function.lambda,
      frameworkOnEventRole: role,
      logGroup,
    });
    acknowledge(provider, { L1: "The CDK chooses its own function's runtime." });
    return provider;
  }
}
