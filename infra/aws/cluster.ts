import { Duration, RemovalPolicy } from 'aws-cdk-lib';
import { SubnetType, Vpc } from 'aws-cdk-lib/aws-ec2';
import * as rds from 'aws-cdk-lib/aws-rds';
import { Secret } from 'aws-cdk-lib/aws-secretsmanager';
import { RDS_PREVENT_RENDERING_DEPRECATED_CREDENTIALS } from 'aws-cdk-lib/cx-api';
import type { Construct } from 'constructs';
import { acknowledge } from './acknowledge.ts';
import { createLogin } from './secrets.ts';
import type { Settings } from './settings.ts';

const OWNER = 'gameon_owner';
const DEFAULT_VERSION = '17.9';

interface ClusterAddress {
  readonly clusterArn: string;
  readonly ownerSecretArn: string;
}

/** Aurora, which only the Data API can reach. Changing a construct id or a name here replaces the data. */
export function createCluster(scope: Construct, settings: Settings): ClusterAddress {
  const { snapshotIdentifier, databaseSecretArn, databaseName } = settings;
  // Otherwise a cluster made from a snapshot gets a second secret, which opens nothing.
  scope.node.setContext(RDS_PREVENT_RENDERING_DEPRECATED_CREDENTIALS, true);
  // A snapshot keeps its password, so one from another stack comes with that stack's secret.
  const ownerSecret = databaseSecretArn
    ? Secret.fromSecretCompleteArn(scope, 'OwnerSecret', databaseSecretArn)
    : createLogin(scope, 'OwnerSecret', OWNER);
  const props = clusterProps(createNetwork(scope), settings);
  const cluster = snapshotIdentifier
    ? new rds.DatabaseClusterFromSnapshot(scope, 'Cluster', { ...props, snapshotIdentifier })
    : new rds.DatabaseCluster(scope, 'Cluster', {
        ...props,
        credentials: rds.Credentials.fromSecret(ownerSecret, OWNER),
        defaultDatabaseName: databaseName,
      });
  // A snapshot taken after an automatic upgrade is newer than our default, and RDS refuses to go back.
  if (snapshotIdentifier && !settings.engineVersion) leaveVersionOut(cluster);
  acknowledge(cluster, {
    RDS6: 'The Data API logs in with a secret, and IAM decides who may call it. Nothing else can connect.',
    ...(!settings.deletionProtection && { RDS10: 'Turned off by the deletionProtection prop.' }),
  });
  return { clusterArn: cluster.clusterArn, ownerSecretArn: ownerSecret.secretArn };
}

function leaveVersionOut({ node }: Construct): void {
  if (node.defaultChild instanceof rds.CfnDBCluster) node.defaultChild.engineVersion = undefined;
}

function clusterProps(vpc: Vpc, settings: Settings): rds.DatabaseClusterProps {
  const { engineVersion = DEFAULT_VERSION } = settings;
  const version = rds.AuroraPostgresEngineVersion.of(engineVersion, engineVersion.replace(/\..*/, ''));
  return {
    engine: rds.DatabaseClusterEngine.auroraPostgres({ version }),
    enableDataApi: true,
    writer: rds.ClusterInstance.serverlessV2('Writer', { publiclyAccessible: false }),
    serverlessV2MinCapacity: settings.minCapacity,
    serverlessV2MaxCapacity: settings.maxCapacity,
    serverlessV2AutoPauseDuration: settings.minCapacity === 0 ? Duration.minutes(5) : undefined,
    vpc,
    vpcSubnets: { subnetType: SubnetType.PRIVATE_ISOLATED },
    storageEncrypted: true,
    backup: { retention: Duration.days(settings.keepBackupsDays) },
    deletionProtection: settings.deletionProtection,
    removalPolicy: RemovalPolicy.SNAPSHOT,
  };
}

function createNetwork(scope: Construct): Vpc {
  const vpc = new Vpc(scope, 'Network', {
    maxAzs: 2,
    natGateways: 0,
    subnetConfiguration: [{ name: 'Isolated', subnetType: SubnetType.PRIVATE_ISOLATED, cidrMask: 24 }],
    // Nothing is in that group, and emptying it would take a Lambda function of its own.
    restrictDefaultSecurityGroup: false,
  });
  acknowledge(vpc, { VPC7: 'It has no gateway and admits no connection, so there are no flows to log.' });
  return vpc;
}
