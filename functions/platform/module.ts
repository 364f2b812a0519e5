import type { ApiModule, Route } from '../shared/http/route.ts';
import type { Declarations } from '../shared/settings.ts';
import type { Concept } from './concept.ts';
import { CONCEPTS } from './concepts.ts';
import { playerExport } from './export/concept.ts';
import type { PlatformDependencies } from './route.ts';
import type { PlatformSettings } from './settings.ts';
import { webhookRoutes } from './webhooks/routes.ts';

type PlatformRoute = Route<PlatformDependencies>;

const listed: readonly Concept[] = CONCEPTS;
const playerData = listed.flatMap(({ playerData = [] }) => playerData);
const events = listed.flatMap(({ events = [] }) => events);
const concepts: readonly Concept[] = [
  ...listed,
  playerExport(playerData),
  { routes: { Webhooks: webhookRoutes(events) } },
];

const platformSettings: Declarations<PlatformSettings> = Object.assign(
  {},
  ...concepts.map(({ settings }) => settings),
);

export const platform: ApiModule<PlatformDependencies, PlatformSettings> = {
  name: 'platform',
  problems: Object.assign({}, ...concepts.map(({ problems }) => problems)),
  events,
  playerData,
  settings: platformSettings,
  jobs: concepts.flatMap(({ jobs = [] }) => jobs),
  routes: routesByHeading(),
};

function routesByHeading(): Record<string, PlatformRoute[]> {
  const all: Record<string, PlatformRoute[]> = {};
  for (const [heading, routes] of concepts.flatMap(({ routes = {} }) => Object.entries(routes))) {
    all[heading] = [...(all[heading] ?? []), ...routes];
  }
  return all;
}
