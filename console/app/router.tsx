import {
  type AnyRoute,
  createRootRoute,
  createRoute,
  createRouter,
  lazyRouteComponent,
} from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { Loading } from '../ui/loaded.tsx';
import { Crashed, NotAllowed, NotFound } from './dead-ends.tsx';
import { Layout } from './layout.tsx';
import type { Screen } from './screen.ts';
import { SCREENS } from './screens.ts';
import { can, isDeployed } from './session.ts';

function routeOf(parent: AnyRoute, { path, needs, load, children = [] }: Screen): AnyRoute {
  const Component = lazyRouteComponent(async () => ({ default: await load() }));
  function Guarded(): ReactNode {
    if (needs && !isDeployed(needs)) return <NotFound />;
    return can(needs) ? <Component /> : <NotAllowed />;
  }
  const route: AnyRoute = createRoute({
    getParentRoute: () => parent,
    path,
    component: Object.assign(Guarded, { preload: Component.preload }),
  });
  return route.addChildren(children.map((child) => routeOf(route, child)));
}

const root = createRootRoute({ component: Layout });

export const router = createRouter({
  basepath: '/console',
  routeTree: root.addChildren(SCREENS.map((screen) => routeOf(root, screen))),
  // As plain text. The router would otherwise read a search for 007 or true as JSON.
  parseSearch: (text) => Object.fromEntries(new URLSearchParams(text)),
  stringifySearch(search) {
    const given = Object.entries(search).filter(([, value]) => value || value === 0);
    return given.length > 0 ? `?${new URLSearchParams(given)}` : '';
  },
  // What was typed or opened for one player must not carry over to the next.
  defaultRemountDeps: ({ params }) => params,
  scrollRestoration: true,
  defaultPendingComponent: Loading,
  defaultNotFoundComponent: NotFound,
  defaultErrorComponent: Crashed,
});
