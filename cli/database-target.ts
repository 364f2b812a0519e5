import { resolve } from 'node:path';
import { connectDataApi } from '../functions/shared/database/data-api/connect.ts';
import type { Database } from '../functions/shared/database/database.ts';
import { silentLogger } from '../functions/shared/logger.ts';
import { hasEmbeddedDatabase, openEmbeddedDatabase } from '../server/database/embedded-database.ts';
import { connectPostgres } from '../server/database/postgres.ts';
import { readDatabaseSettings } from '../server/settings.ts';
import { EXIT, Failure } from './terminal.ts';

export interface TargetOptions {
  readonly clusterArn?: string;
  readonly secretArn?: string;
  readonly database?: string;
}

type Work = (database: Database) => Promise<void>;

/** The database that a command works on directly, without a server. */
interface Target {
  readonly description: string;
  /** False for an embedded database that `use` would create. */
  readonly exists: boolean;
  use(work: Work): Promise<void>;
}

const CLUSTER_ARN = /^arn:[\w-]+:rds:(?<region>[a-z\d-]+):\d+:cluster:\S+$/;
const SECRET_ARN = /^arn:[\w-]+:secretsmanager:\S+$/;
/** Long enough for a cluster that has been paused for days to wake. */
const CALL_PATIENCE_MS = 120_000;

export function chooseTarget(options: TargetOptions, environment: NodeJS.ProcessEnv): Target {
  // An empty option counts: a script's unset variable must not turn its command on another database.
  if ((options.clusterArn ?? options.secretArn ?? options.database) !== undefined) return aurora(options);
  const { DATABASE_URL: url, GAMEON_DATA_DIR: folder } = readDatabaseSettings(environment);
  if (!url) return embedded(folder);
  return remote('the PostgreSQL at DATABASE_URL', () => connectPostgres(url, silentLogger));
}

function aurora(options: TargetOptions): Target {
  const resourceArn = options.clusterArn?.trim();
  const secretArn = options.secretArn?.trim();
  const database = options.database?.trim();
  if (!resourceArn || !secretArn || !database) {
    throw new Failure(EXIT.usage, 'Aurora needs all of --cluster-arn, --secret-arn and --database.');
  }
  const region = CLUSTER_ARN.exec(resourceArn)?.groups?.region;
  if (!region)
    throw new Failure(
      EXIT.usage,
      '--cluster-arn must be like arn:aws:rds:<region>:<account>:cluster:<name>.',
    );
  if (!SECRET_ARN.test(secretArn)) throw new Failure(EXIT.usage, '--secret-arn must be the ARN of a secret.');

  const deadline = (): number => Date.now() + CALL_PATIENCE_MS;
  return remote(`the database ${database} of ${resourceArn}`, () =>
    connectDataApi({ resourceArn, secretArn, database, deadline, clientConfig: { region } }),
  );
}

function remote(description: string, connect: () => Database): Target {
  return { description, exists: true, use: (work) => workAndClose(connect(), work) };
}

function embedded(folder: string): Target {
  return {
    description: `the embedded database in ${resolve(folder)}`,
    exists: hasEmbeddedDatabase(folder),
    async use(work) {
      // On a new database the work is its initialisation, so that a failure leaves none behind.
      let done = false;
      const once: Work = async (database) => {
        if (!done) await work(database);
        done = true;
      };
      await workAndClose(await openEmbeddedDatabase(folder, once), once);
    },
  };
}

function workAndClose(database: Database, work: Work): Promise<void> {
  return work(database).finally(() => database.destroy());
}
