import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { InvokeCommand, LambdaClient } from '@aws-sdk/client-lambda';
import { GetSecretValueCommand, SecretsManagerClient } from '@aws-sdk/client-secrets-manager';
import * as z from 'zod';
import { type CdkOptions, DUMMY_ACCOUNT, loopbackUrl, runCdk } from './loopback-cdk.ts';

interface Deployment {
  readonly url: string;
  /** The first admin key. */
  readonly key: string;
  readonly migrateFunctionName: string;
}

const ENVIRONMENT = `aws://000000000000/${DUMMY_ACCOUNT.region}`;

const outputsFile = z.object({
  GameOn: z.object({ Url: z.string(), AdminKeySecretArn: z.string(), MigrateFunctionName: z.string() }),
});

/** LocalStack or MiniStack, on a port of 127.0.0.1. */
export class Emulator {
  readonly secrets: SecretsManagerClient;
  readonly #lambda: LambdaClient;
  readonly #port: number;

  constructor(port: number) {
    const config = { ...DUMMY_ACCOUNT, endpoint: loopbackUrl(port), defaultsMode: 'standard' } as const;
    this.secrets = new SecretsManagerClient(config);
    this.#lambda = new LambdaClient(config);
    this.#port = port;
  }

  /** With no app, which the CDK would otherwise synthesise for nothing. */
  bootstrap(options: CdkOptions = {}): Promise<void> {
    return this.#cdk(['bootstrap', ENVIRONMENT, '--app', ''], options);
  }

  /** Deploys the app of `cdk.json`, as it is. `args` go to the CDK. */
  async deploy(args: readonly string[], options: CdkOptions = {}): Promise<Deployment> {
    const folder = mkdtempSync(join(tmpdir(), 'gameon-deploy-'));
    const file = join(folder, 'outputs.json');
    try {
      const places = ['--output', join(folder, 'cdk.out'), '--outputs-file', file];
      await this.#cdk(['deploy', '--require-approval', 'never', ...places, ...args], options);
      const outputs = outputsFile.parse(JSON.parse(readFileSync(file, 'utf8'))).GameOn;
      return {
        url: this.#addressOf(outputs.Url),
        key: await this.readSecret(outputs.AdminKeySecretArn),
        migrateFunctionName: outputs.MigrateFunctionName,
      };
    } finally {
      rmSync(folder, { recursive: true, maxRetries: 3 });
    }
  }

  async readSecret(arn: string): Promise<string> {
    const { SecretString = '' } = await this.secrets.send(new GetSecretValueCommand({ SecretId: arn }));
    return SecretString;
  }

  async migrate({ migrateFunctionName }: Deployment): Promise<void> {
    const { FunctionError, Payload } = await this.#lambda.send(
      new InvokeCommand({ FunctionName: migrateFunctionName, Payload: '{}' }),
    );
    if (FunctionError) throw new Error(`The migrate function failed: ${Payload?.transformToString()}`);
  }

  async #cdk(args: readonly string[], options: CdkOptions): Promise<void> {
    const code = await runCdk(this.#port, args, options);
    if (code !== 0) throw new Error(`cdk ${args[0]} ended with code ${code}.`);
  }

  /** Both emulators serve an API under this path too. Its own host name does not resolve everywhere. */
  #addressOf(output: string): string {
    const apiId = /(\w+)\.execute-api\./.exec(output)?.[1];
    if (!apiId) throw new Error(`${output} is not the gateway's own address. Deploy without domainName.`);
    return `${loopbackUrl(this.#port)}/_aws/execute-api/${apiId}/$default`;
  }
}
