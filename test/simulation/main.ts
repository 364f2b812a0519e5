import { Command, InvalidArgumentError, Option } from 'commander';
import { checkOut, RELEASES } from '../releases/releases.ts';
import { PLANTED_BUGS } from './planted-bugs.ts';
import { startSimulation } from './simulation.ts';

const LINES_SHOWN = 5;

function wholeNumber(typed: string): number {
  if (!/^\d{1,9}$/.test(typed.trim())) throw new InvalidArgumentError('It must be a whole number.');
  return Number(typed);
}

const { operations, seed, plant, upgrade, direct } = new Command('npm run simulate --')
  .description(
    'Plays all three modules under faults, then checks the database against what was acknowledged.',
  )
  .option('--operations <count>', 'requests, not counting repeats', wholeNumber, 5000)
  .option('--seed <number>', 'of the clients and the faults', wholeNumber, 1)
  .option('--upgrade', 'begin with the last release, and upgrade it in mid-run')
  .addOption(new Option('--direct', 'leave out the Data API, for a cheaper run').conflicts('upgrade'))
  .addOption(new Option('--plant <bug>', 'a bug for the checker to find').choices(Object.keys(PLANTED_BUGS)))
  .parse()
  .opts();

const startedAt = Date.now();
const seconds = () => Math.round((Date.now() - startedAt) / 1000);
const simulation = await startSimulation(seed, {
  direct,
  release: upgrade && (await checkOut(RELEASES.at(-1))),
});
// Ending at once would leave PostgreSQL running, and what was played unchecked.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, simulation.stop);
const ticker = setInterval(
  () => console.error(`${seconds()} s: ${simulation.counts.operations} operations`),
  15_000,
);

function listCounts(prefix: string): string {
  return Object.entries(simulation.counts)
    .filter(([name]) => name.startsWith(prefix))
    .sort(([, a], [, b]) => b - a)
    .map(([name, count]) => `${name.slice(prefix.length)} ${count}`)
    .join(', ');
}

try {
  const bug = PLANTED_BUGS[plant];
  if (bug?.needsPlay) await simulation.query(bug.sql);
  await simulation.play(operations);
  await simulation.settle();
  if (bug && !bug.needsPlay) await simulation.query(bug.sql);
  const findings = Object.entries(await simulation.check());

  const { counts, history, query } = simulation;
  const [stored] = await query(`
    select (select count(*) from platform.closed_periods) as seasons, (select count(*) from platform.paid_rewards) as rewards`);
  console.log(`${counts.operations} operations: ${listCounts('feature: ')}`);
  console.log(`Faults: ${listCounts('fault: ')}`);
  console.log(`Repeats after: ${listCounts('repeat after ')}`);
  console.log(
    `Checked: ${history.players.length} players, ${history.matches.length} matches, ${stored.seasons} closed seasons, ` +
      `${stored.rewards} rewards, ${history.deliveries.length} webhook requests`,
  );
  const deadlocks = await simulation.deadlocks();
  console.log(`Deadlocks, which a repeat got past: ${deadlocks.length}`);
  for (const report of deadlocks.slice(0, LINES_SHOWN)) console.log(report);
  for (const [name, lines] of findings) {
    console.log(`${name}: ${lines.length} wrong`);
    for (const line of lines.slice(0, LINES_SHOWN)) console.log(`  ${line.slice(0, 300)}`);
  }
  console.log(`Seed ${seed}, ${seconds()} s: ${findings.length > 0 ? 'FAILED' : 'every check passed'}.`);
  process.exitCode = findings.length > 0 ? 1 : 0;
} finally {
  clearInterval(ticker);
  await simulation.close();
}
