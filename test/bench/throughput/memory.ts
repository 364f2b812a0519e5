import { Credentials } from '../../../functions/shared/auth/credentials.ts';
import { silentLogger } from '../../../functions/shared/logger.ts';
import { connectPostgres } from '../../../server/database/postgres.ts';
import { median, printTable } from '../report.ts';
import { startGameOn } from './gameon.ts';
import { onStage } from './stage.ts';
import { runWrk } from './wrk.ts';

const REQUESTS = Number(process.env.BENCH_REQUESTS ?? 1_000_000);
const SAMPLES = 12;
/** Each spell has new tokens, so that the server has to keep forgetting old ones. */
const SPELL_SECONDS = Number(process.env.BENCH_SECONDS ?? 8);
const PLAYERS_IN_A_SPELL = 200;
/** Every other kind of work comes once in a turn. The cheapest come more often, so that the run is short. */
const TIMES_IN_A_TURN = { 'Own profile': 100, 'Read a save': 10 };
/** Above every stored session, so that none counts as ended. */
const FIRST_SESSION = 1e12;

const megabytes = (bytes) => `${(bytes / 1e6).toFixed(1)} MB`;

export function benchMemory() {
  return onStage([startGameOn], async ([gameOn], folder) => {
    const database = connectPostgres(gameOn.databaseUrl, silentLogger);
    const tokens = await new Credentials(database).accessTokens().finally(() => database.destroy());
    const samples = [];
    let [requests, seconds] = [0, 0];
    while (samples.length < SAMPLES) {
      do {
        const mixed = await mixedRequests(gameOn, tokens, seconds / SPELL_SECONDS);
        requests += (await runWrk(gameOn.port, mixed, { seconds: SPELL_SECONDS, folder })).answers;
        seconds += SPELL_SECONDS;
      } while (requests < (REQUESTS * (samples.length + 1)) / SAMPLES);
      samples.push({ requests, seconds, ...(await gameOn.readMemory()) });
      console.error(`Sample ${samples.length} of ${SAMPLES}:`, JSON.stringify(samples.at(-1)));
    }
    report(samples);
  });
}

function report(samples) {
  printTable(
    'Memory of the server under mixed load',
    samples.map(({ requests, seconds, heapUsed, rss }) => ({
      'Seconds of load': seconds,
      Requests: requests.toLocaleString('en'),
      'Heap after collection': megabytes(heapUsed),
      RSS: megabytes(rss),
    })),
  );
  // The first third is left out: the heap is still being sized, and code compiled.
  const [middle, last] = [samples.slice(SAMPLES / 3, -SAMPLES / 3), samples.slice(-SAMPLES / 3)];
  const change = (figure) =>
    [middle, last].map((part) => megabytes(median(part.map((sample) => sample[figure])))).join(' to ');
  console.log(`\nMedians of the middle and the last third: heap ${change('heapUsed')}, RSS ${change('rss')}`);
}

/** A turn for each of the spell's players, with a newly signed token for each kind of work. */
async function mixedRequests({ players, workloads }, tokens, spell) {
  const first = (spell * PLAYERS_IN_A_SPELL) % players.length;
  const requests = [];
  for (const player of players.slice(first, first + PLAYERS_IN_A_SPELL)) {
    for (const [name, { requestOf }] of Object.entries(workloads)) {
      const token = `Bearer ${await tokens.sign(player.id, FIRST_SESSION + player.id)}`;
      requests.push(...Array(TIMES_IN_A_TURN[name] ?? 1).fill(requestOf({ ...player, token })));
    }
  }
  return requests;
}
