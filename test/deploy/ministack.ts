import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync, readFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { loopbackEnvironment, loopbackUrl } from '../../infra/emulation/loopback-cdk.ts';
import { killTree, OWN_GROUP } from '../../infra/emulation/process-tree.ts';
import { venvOf } from '../support/python.ts';
import { until } from './until.ts';

const venv = venvOf('deploy');

export const installMiniStack = venv.install;

/** Its functions are its child processes. They inherit its environment, which leads them to our Data API. */
export function startMiniStack({ port, folder, dataApiEndpoint }) {
  const logFile = join(folder, 'ministack.log');
  const log = openSync(logFile, 'w');
  const loopback = Object.entries(loopbackEnvironment(port)).filter(([name]) =>
    /^(AWS_|SystemRoot$|LD_LIBRARY_PATH$)/i.test(name),
  );
  const child = spawn(venv.python, ['-m', 'ministack'], {
    cwd: folder,
    detached: OWN_GROUP,
    stdio: ['ignore', log, log],
    env: {
      ...Object.fromEntries(loopback),
      AWS_ENDPOINT_URL_RDS_DATA: dataApiEndpoint,
      PATH: [dirname(process.execPath), process.env.PATH].join(delimiter),
      TMPDIR: folder,
      GATEWAY_PORT: String(port),
      // Left to itself, it listens on every interface and removes Docker containers.
      BIND_HOST: '127.0.0.1',
      SFTP_ENABLED: '0',
      IOT_MTLS_ENABLED: '0',
      DOCKER_HOST: `unix://${join(folder, 'no-docker.sock')}`,
    },
  });
  closeSync(log);
  const ended = once(child, 'exit');

  return {
    log: () => readFileSync(logFile, 'utf8'),
    ready: (signal) =>
      until('MiniStack to start', 60, signal, async () => {
        if (child.exitCode !== null) throw new Error(`MiniStack ended with code ${child.exitCode}.`);
        return (await fetch(`${loopbackUrl(port)}/_ministack/health`).catch(() => undefined))?.ok;
      }),
    async stop() {
      killTree(child);
      await ended;
    },
  };
}
