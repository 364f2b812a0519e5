import type { Schemas } from '../../client/index.ts';
import { ACCESS } from './access.generated.ts';
import { createStore } from './store.ts';

/** Such as `POST /v1/regions`. */
export type ApiRoute = keyof typeof ACCESS;

interface Staff extends Readonly<Schemas['CurrentKey']> {
  readonly key: string;
}

interface Session {
  readonly staff?: Staff;
  /** Why they were signed out, if they did not ask for it. */
  readonly notice?: string;
}

const STORED = 'gameon.staff';
const MODULES = document.querySelector('meta[name=modules]')?.getAttribute('content')?.split(' ') ?? [];

/** Kept for this tab alone. A browser that refuses storage asks for the key again after a reload. */
function restore(): Session {
  try {
    return JSON.parse(sessionStorage.getItem(STORED) ?? '{}');
  } catch {
    return {};
  }
}

export const session = createStore<Session>(restore());

session.subscribe(() => {
  try {
    sessionStorage.setItem(STORED, JSON.stringify({ staff: session.get().staff }));
  } catch {
    // As above.
  }
});

/** Whether this deployment has the route, and the key may call it. With no route, there is nothing to refuse. */
export function can(route: ApiRoute | undefined): boolean {
  if (!route) return true;
  const scopes: readonly string[] = ACCESS[route].scopes;
  return isDeployed(route) && (session.get().staff?.scopes ?? []).some((scope) => scopes.includes(scope));
}

export function isDeployed(route: ApiRoute): boolean {
  return MODULES.includes(ACCESS[route].module);
}
