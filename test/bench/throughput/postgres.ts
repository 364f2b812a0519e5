import { readFileSync } from 'node:fs';
import pg from 'pg';

async function select(url, text) {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(text).finally(() => client.end())).rows;
}

export async function requireDurableCommits(url) {
  const off = await select(
    url,
    `select name from pg_settings where name in ('fsync', 'synchronous_commit') and setting = 'off'`,
  );
  if (off.length > 0) throw new Error(`The comparison needs a PostgreSQL with ${off[0].name} on.`);
}

/**
 * Gives a function that says how many microseconds of CPU a product's server, and the processes that serve its
 * database, have used since this call. It asks Linux, so elsewhere both are 0.
 */
export async function watchCpu({ pid, databaseUrl }) {
  async function read() {
    const backends = await select(
      databaseUrl,
      'select pid from pg_stat_activity where datname = current_database() and pid <> pg_backend_pid()',
    );
    return new Map([pid, ...backends.map((row) => row.pid)].map((one) => [one, cpuOf(one)]));
  }
  const before = await read();
  return async () => {
    const used = [...(await read())].map(([one, now]) => Math.max(0, now - (before.get(one) ?? 0)));
    const [server, ...backends] = used;
    return { server, database: backends.reduce((sum, one) => sum + one, 0) };
  };
}

function cpuOf(pid) {
  try {
    // The times in user and kernel mode, in hundredths of a second.
    const [user, kernel] = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ').slice(11);
    return (Number(user) + Number(kernel)) * 10_000;
  } catch {
    return 0;
  }
}
