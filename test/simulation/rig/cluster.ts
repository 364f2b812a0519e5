import { execFile } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { chown, mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { freePort } from '../../support/free-port.ts';

const run = promisify(execFile);
const DEBIAN = '/usr/lib/postgresql';

function binFolder(): string {
  if (process.env.TEST_POSTGRES_BIN) return process.env.TEST_POSTGRES_BIN;
  if (!existsSync(DEBIAN)) throw new Error('Set TEST_POSTGRES_BIN to the folder of initdb and pg_ctl.');
  return join(DEBIAN, String(Math.max(...readdirSync(DEBIAN).map(Number))), 'bin');
}

/** PostgreSQL refuses to run as root. */
async function owner(): Promise<{ uid: number; gid: number } | undefined> {
  if (process.getuid?.() !== 0) return undefined;
  const id = async (flag: string) => Number((await run('id', [flag, 'postgres'])).stdout);
  return { uid: await id('-u'), gid: await id('-g') };
}

/** A PostgreSQL of our own in a temporary folder, since it is going to be crashed. */
export async function startCluster() {
  const [bin, user, port] = [binFolder(), await owner(), await freePort()];
  const folder = await mkdtemp(join(tmpdir(), 'gameon-simulation-'));
  if (user) await chown(folder, user.uid, user.gid);
  const tool = (name: string, ...options: string[]) =>
    run(join(bin, name), ['-D', 'data', ...options], { cwd: folder, ...user });
  // Without fsync, because only processes die here, and what they wrote is with the operating system.
  // Without JIT, as Aurora runs by default.
  const settings = `-h 127.0.0.1 -p ${port} -c unix_socket_directories= -c fsync=off -c jit=off -c log_min_error_statement=panic`;
  const start = () => tool('pg_ctl', 'start', '-w', '-t', '300', '-l', 'log', '-o', settings);
  /** Every process quits at once, with no checkpoint, so the next start has to recover from the log. */
  const crash = () => tool('pg_ctl', 'stop', '-m', 'immediate');
  const remove = () => rm(folder, { recursive: true });

  try {
    await tool('initdb', '-U', 'gameon', '-A', 'trust', '-E', 'UTF8', '--locale=C', '--no-sync');
    await start();
  } catch (error) {
    await remove();
    throw error;
  }
  return {
    urlFor: (login: string) => `postgres://${login}@127.0.0.1:${port}/postgres`,
    /** A client only sees a 503, and its repeat hides that. */
    deadlocks: async () =>
      (await readFile(join(folder, 'log'), 'utf8')).match(
        /deadlock detected.*(\n\t.*|\n.*(DETAIL|HINT|CONTEXT).*)*/g,
      ) ?? [],
    crashAndRestart: () => crash().then(start),
    close: () => crash().finally(remove),
  };
}
