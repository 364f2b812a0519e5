import type { ApiModule } from '../shared/http/route.ts';
import { dartsProblems } from './problems.ts';
import type { DartsDependencies } from './route.ts';
import { throwRoutes } from './throws/routes.ts';

export const darts: ApiModule<DartsDependencies> = {
  name: 'darts',
  problems: dartsProblems,
  routes: { Darts: throwRoutes },
  // A throw names nobody, so it can stay when its player is erased.
  playerData: [{ table: 'darts.throws', column: 'playerId', erasure: 'kept', export: null }],
};
