import { App, CfnOutput, Stack } from 'aws-cdk-lib';
import { GameOn } from './game-on.ts';

const app = new App();
// Bound to no account or region, so that synthesis looks nothing up.
const stack = new Stack(app, 'GameOn', {
  stackName: app.node.tryGetContext('stackName') || undefined,
  description: 'GameOn, a serverless game backend',
});
const gameOn = new GameOn(stack, 'GameOn');

function output(id: string, value: string | undefined, description: string): void {
  if (value) new CfnOutput(stack, id, { value, description });
}

output('Url', gameOn.url, 'The API. Its documentation is at /docs');
output('ConsoleUrl', gameOn.consoleUrl, 'The web console. Sign in with the admin key');
output('DomainTarget', gameOn.domainTarget, "What the domain's DNS record must point at");
output('AdminKeySecretArn', gameOn.adminKey.secretArn, 'The secret that holds the first admin key');
output('MigrateFunctionName', gameOn.migrateFunction.functionName, 'Invoke it after changing that secret');
output('StatisticsFunctionName', gameOn.statisticsFunction.functionName, 'The scheduled function');
output('ClusterArn', gameOn.clusterArn, 'The Aurora cluster');
output('DatabaseSecretArn', gameOn.databaseSecretArn, "The secret that holds the database owner's login");
output('DatabaseName', gameOn.databaseName, 'The database in that cluster');
