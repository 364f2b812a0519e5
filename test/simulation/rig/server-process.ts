import { fork } from 'node:child_process';
import { once } from 'node:events';
import { devNull } from 'node:os';
import { join } from 'node:path';

export const ADMIN_KEY = 'the-admin-key-of-the-simulation-0123';

/** A release has the same script in the same place. */
function launch(connection, checkout: string) {
  const child = fork(
    join(checkout, 'test/simulation/rig/serve-over-data-api.ts'),
    [JSON.stringify(connection)],
    {
      cwd: checkout,
      execArgv: ['--import', 'tsx'],
      // Nothing is inherited, so neither an AWS account nor another database is within reach.
      env: {
        PORT: '0',
        GAMEON_ADMIN_KEY: ADMIN_KEY,
        GAMEON_STATISTICS_SECONDS: '1',
        GAMEON_PRIVATE_WEBHOOKS: 'true',
        // All the simulated visitors share one address.
        GAMEON_DOMINO_DAILY_MB: '1000000',
        AWS_CONFIG_FILE: devNull,
        AWS_SHARED_CREDENTIALS_FILE: devNull,
        AWS_EC2_METADATA_DISABLED: 'true',
        AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED: 'true',
      },
    },
  );
  const exited = once(child, 'exit');
  const died = exited.then(([code, signal]) => {
    throw new Error(`The server ended by itself: ${signal ?? code}`);
  });
  const listening = once(child, 'message').then(([url]) => url);
  return {
    // In this order, so that a server which has died is noticed even after it has listened.
    url: () => Promise.race([died, listening]),
    kill: () => {
      died.catch(() => {});
      child.kill('SIGKILL');
      return exited;
    },
  };
}

export function startServerProcess(connection, firstCheckout: string) {
  let checkout = firstCheckout;
  let current = launch(connection, checkout);
  return {
    /** Waits while there is no server. Each has a port of its own. */
    url: (): Promise<string> => current.url(),
    async killAndRestart(nextCheckout = checkout) {
      const killed = current.kill();
      checkout = nextCheckout;
      current = launch(connection, checkout);
      await Promise.all([killed, current.url()]);
    },
    close: () => current.kill(),
  };
}
