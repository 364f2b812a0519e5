import { platform } from '../../../functions/platform/module.ts';
import { allSamples } from '../../routes/samples.ts';
import { operations } from '../../support/contract.ts';
import { median, printTable } from '../report.ts';
import { hardReads } from './hard-reads.ts';
import { hardWrites } from './hard-writes.ts';
import { compared, interleaved } from './rounds.ts';

const TARGET = 1.5;

export async function measureRoutes(sites) {
  const [small, large] = await Promise.all(sites.map(casesOf));
  const wanted = new RegExp(process.env.SCALE_CASES ?? '', 'i');
  const results = [];
  for (const name of Object.keys(small).filter((name) => wanted.test(name))) {
    const times = await interleaved([small[name], large[name]]);
    console.error(name, ...Object.values(compared(times)));
    results.push({ name, times, ratio: times[1] / times[0] });
  }
  const ratios = results.map(({ ratio }) => ratio);
  const missed = ratios.filter((ratio) => ratio > TARGET).length;
  printTable(
    `Routes: ${results.length} cases, median ratio ${median(ratios).toFixed(2)}, ${missed} over ${TARGET}. The worst:`,
    results
      .toSorted((a, b) => b.ratio - a.ratio)
      .slice(0, missed + 5)
      .map(({ name, times }) => ({ Case: name, ...compared(times) })),
  );
}

/** Timers by name. What a request needs is made before its clock starts. */
async function casesOf(site) {
  const timers = (cases) =>
    Object.fromEntries(
      Object.entries(cases).map(([name, prepare]) => [name, async () => site.time(...(await prepare()))]),
    );
  // The reads go first, because the webhook samples make room by deleting the busy webhook.
  return { ...timers(await hardReads(site)), ...(await plainCases(site)), ...timers(await hardWrites(site)) };
}

/** Every platform route, for a new player and a new game: there is little to find among all the other rows. */
async function plainCases({ api, make, time }) {
  const samples = await allSamples(api, make);
  const routes = operations.filter(({ tags }) => tags?.some((tag) => Object.hasOwn(platform.routes, tag)));
  const declared = Object.values(platform.routes).flat().length;
  if (routes.length !== declared) throw new Error(`Found ${routes.length} of ${declared} platform routes`);

  const cases = {};
  for (const { operationId, method } of routes) {
    // It answers on a timer, so its time says nothing about the size of the data.
    if (operationId === 'requestPasswordReset') continue;
    if (!samples[operationId])
      throw new Error(`${operationId} is not measured: add its sample from test/routes`);
    const { who, prepare } = samples[operationId];
    cases[operationId] = async () => {
      const owner = await make.player();
      const [path, body] = await prepare(owner);
      return time(method, path, body, /owner|player/.test(who) ? owner.accessToken : undefined);
    };
  }
  return cases;
}
