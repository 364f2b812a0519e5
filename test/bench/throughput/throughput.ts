import { median, printTable } from '../report.ts';
import { send } from './cast.ts';
import { startGameOn } from './gameon.ts';
import { startNakama } from './nakama.ts';
import { requireDurableCommits, watchCpu } from './postgres.ts';
import { onStage } from './stage.ts';
import { CONNECTIONS, runWrk } from './wrk.ts';

const ROUNDS = Number(process.env.BENCH_ROUNDS ?? 5);
const SECONDS = Number(process.env.BENCH_SECONDS ?? 2);
const WANTED = new RegExp(process.env.BENCH_WORK ?? '', 'i');

export function benchThroughput() {
  return onStage([startGameOn], measure);
}

export async function benchNakama() {
  if (!process.env.NAKAMA_BIN) {
    console.log('\nLeft out the comparison with Nakama: set NAKAMA_BIN to the path of its binary.');
    return;
  }
  if (process.env.TEST_DATABASE_URL) await requireDurableCommits(process.env.TEST_DATABASE_URL);
  await onStage([startGameOn, startNakama], measure);
}

async function measure(products, folder) {
  const names = Object.keys(products.at(-1).workloads).filter((name) => WANTED.test(name));
  if (names.length === 0) throw new Error('BENCH_WORK matches no kind of work');
  const rows = [];
  for (const name of names) {
    console.error(name);
    for (const product of products) await checkAnswer(product, name);
    rows.push({ Work: name, ...summarise(products, await runRounds(products, name, folder)) });
  }
  printTable(`Requests a second at ${CONNECTIONS} connections: medians of ${ROUNDS} rounds`, rows);
}

async function checkAnswer({ name: product, port, workloads, players: [player] }, name) {
  const { answer, serial } = await send(port, workloads[name].requestOf(player));
  if (!workloads[name].isRight(answer, player, serial)) {
    throw new Error(`${product} gave a wrong answer for "${name}"`);
  }
}

/** The products take turns, and swap places each round, so that drift weighs on both alike. */
async function runRounds(products, name, folder) {
  const rounds = [];
  // One more, to warm up.
  while (rounds.length <= ROUNDS) {
    const round = {};
    for (const product of rounds.length % 2 ? products : products.toReversed()) {
      const requests = product.players.map(product.workloads[name].requestOf);
      const readCpu = await watchCpu(product);
      const { answers, perSecond } = await runWrk(product.port, requests, { seconds: SECONDS, folder });
      const { server, database } = await readCpu();
      round[product.name] = { perSecond, server: server / answers, database: database / answers };
    }
    rounds.push(round);
  }
  return rounds.slice(1);
}

function summarise(products, rounds) {
  const middle = (name, figure) =>
    Math.round(median(rounds.map((round) => round[name][figure]))).toLocaleString('en');
  const row = Object.fromEntries(products.map(({ name }) => [name, middle(name, 'perSecond')]));
  if (row.Nakama) {
    const ratios = rounds.map(({ GameOn, Nakama }) => GameOn.perSecond / Nakama.perSecond);
    row.Ratio = median(ratios).toFixed(2);
    row.Range = `${Math.min(...ratios).toFixed(2)} to ${Math.max(...ratios).toFixed(2)}`;
  }
  for (const { name } of products) {
    row[`${name} + PostgreSQL, µs of CPU`] = `${middle(name, 'server')} + ${middle(name, 'database')}`;
  }
  return row;
}
