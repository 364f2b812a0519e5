import { answerOf } from '../../client/client.ts';
import { patientFetch } from '../patient-fetch.ts';
import { tryDomino } from './domino.ts';
import { tryPlatform } from './platform.ts';
import { tryRpg } from './rpg.ts';
import { Trial, type TrialOptions } from './trial.ts';

interface SmokeOptions extends TrialOptions {
  readonly url: string;
}

/** A module is served if the deployment's OpenAPI document has this path. */
const MODULES = [
  { name: 'platform', path: '/v1/players', steps: tryPlatform },
  { name: 'rpg', path: '/v1/rpg/games', steps: tryRpg },
  { name: 'domino', path: '/v1/domino/sets', steps: tryDomino },
];

/** Whether the deployment works. One module's failure does not stop the next from being tried. */
export async function runSmokeTest(options: SmokeOptions): Promise<boolean> {
  let served: typeof MODULES = [];
  let passed = await new Trial('gateway', options).run(async (trial) => {
    await trial.step('answer /health', () => answerOf(trial.api.GET('/health')));
    served = await trial.step('name the modules in /openapi.json', () => readModules(options.url));
  });
  for (const { name, steps } of served) {
    if (options.signal?.aborted) return false;
    passed = (await new Trial(name, options).run(steps)) && passed;
  }
  return passed;
}

async function readModules(url: string): Promise<typeof MODULES> {
  // The document does not describe itself, so the typed client cannot ask for it.
  const response = await patientFetch(() => {})(new Request(`${url}/openapi.json`));
  const document: unknown = await response.json().catch(() => null);
  const paths = document instanceof Object && 'paths' in document ? document.paths : null;
  const served = MODULES.filter(({ path }) => paths instanceof Object && path in paths);
  if (served.length === 0) throw new Error(`The answer names no module of GameOn. (HTTP ${response.status})`);
  return served;
}
