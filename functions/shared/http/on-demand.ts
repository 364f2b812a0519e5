import { getPath } from 'hono/utils/url';
import { type ApiDependencies, type App, createApi, type Fetcher } from './app.ts';
import type { ProblemTable } from './problem.ts';
import type { Route } from './route.ts';

interface IndexedRoute<Dependencies> {
  readonly id: string;
  readonly path: string;
  /** Imports a list that has the route in it. */
  load(): Promise<readonly Route<Dependencies>[]>;
}

/** What `npm run client` writes about a large module, so that a function can start without running the module's code. */
interface ModuleIndex<Dependencies> {
  readonly name: string;
  readonly problems: ProblemTable;
  /** In the module's order, which decides between two routes that fit one request. */
  readonly routes: readonly IndexedRoute<Dependencies>[];
}

/** Answers as `createApi` does for the whole module, but loads a route only when its path is first asked for. */
export function createApiOnDemand<Dependencies extends ApiDependencies>(
  { name, problems, routes }: ModuleIndex<Dependencies>,
  dependencies: Dependencies,
): Fetcher {
  const patterns = routes.map((route) => ({ route, segments: route.path.split('/') }));
  const apps = new Map<string, App>();

  async function appFor(path: string): Promise<App> {
    const asked = path.split('/');
    const fitting = patterns.filter(({ segments }) => fits(segments, asked)).map(({ route }) => route);
    const key = fitting.map(({ id }) => id).join();
    let app = apps.get(key);
    if (!app) {
      const loaded = await Promise.all(
        fitting.map(async ({ id, load }) => (await load()).filter((route) => route.id === id)),
      );
      app = createApi({ name, problems, routes: { [name]: loaded.flat() } }, dependencies);
      apps.set(key, app);
    }
    return app;
  }

  return {
    fetch: async (request, connection) => (await appFor(getPath(request))).fetch(request, connection),
  };
}

/** It may say yes too often: Hono has the last word. */
function fits(pattern: readonly string[], asked: readonly string[]): boolean {
  return (
    pattern.length === asked.length &&
    pattern.every((segment, place) => segment.includes('{') || segment === asked[place])
  );
}
