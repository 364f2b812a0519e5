// As serve-over-data-api.ts, but straight to PostgreSQL, which costs far less. So the faults strike in this process.
import { setTimeout as sleep } from 'node:timers/promises';
import { createDatabase } from '../../../functions/shared/database/database.ts';
import { withPipelining } from '../../../server/database/pipelining.ts';
import { createPostgresPool } from '../../../server/database/postgres.ts';
import { createWireDialect } from '../../../server/database/wire-dialect.ts';
import { createFaults } from '../faults.ts';
import { logger, serve } from './serve.ts';

const { url, seed, poolSize } = JSON.parse(process.argv[2]);
const faults = createFaults(seed + Number(process.argv[3]) / 1000, (event) => process.send({ event }));
process.on('message', faults.setStriking);
const pool = withPipelining(createPostgresPool(url, logger, { max: poolSize, pipeline: true }));

async function acquire() {
  let fault = faults.forCall();
  if (fault === 'resuming') await sleep(100);
  if (fault === 'resuming' || fault === 'throttle') throw new Error(fault);
  const session = await pool.acquire();
  return {
    async run(text, ...rest) {
      // A transaction would stay open on a connection that is kept.
      if (text.startsWith('begin')) fault = undefined;
      if (!fault) return session.run(text, ...rest);
      if (fault === 'lost-answer') await session.run(text, ...rest).catch(() => {});
      throw new Error(fault);
    },
    // A new connection would have to plan every routine again.
    release: (broken) => session.release(broken && !fault),
  };
}

await serve(createDatabase(createWireDialect({ ...pool, acquire })));
