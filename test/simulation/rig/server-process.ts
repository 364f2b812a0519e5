import { fork } from 'node:child_process';
import { once } from 'node:events';
import { devNull } from 'node:os';
import { join } from 'node:path';

export const ADMIN_KEY = 'the-admin-key-of-the-simulation-0123';

/** A release has its script in the same place. */
function launch({ script, settings, count }, checkout: string, launches: number) {
  const child = fork(
    join(checkout, 'test/simulation/rig', script),
    [JSON.stringify(settings), String(launches)],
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
  const listening = new Promise<string>((resolve) => {
    child.on('message', (message) => (message.event ? count(message.event) : resolve(message)));
  });
  return {
    // In this order, so that a server which has died is noticed even after it has listened.
    url: () => Promise.race([died, listening]),
    tell: (message) => listening.then(() => child.send(message, () => {})),
    kill: () => {
      died.catch(() => {});
      child.kill('SIGKILL');
      return exited;
    },
  };
}

export function startServerProcess(program, firstCheckout: string) {
  let [checkout, launches, striking] = [firstCheckout, 0, false];
  let current = launch(program, checkout, launches);
  return {
    /** Waits while there is no server. Each has a port of its own. */
    url: (): Promise<string> => current.url(),
    /** For a server that makes its own faults. */
    setStriking(strikes: boolean): void {
      striking = strikes;
      current.tell(striking);
    },
    async killAndRestart(nextCheckout = checkout) {
      const killed = current.kill();
      checkout = nextCheckout;
      current = launch(program, checkout, ++launches);
      current.tell(striking);
      await Promise.all([killed, current.url()]);
    },
    close: () => current.kill(),
  };
}
