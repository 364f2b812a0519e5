import type { Database } from '../shared/database/database.ts';
import type { ApiDependencies } from '../shared/http/app.ts';
import { routesOf } from '../shared/http/route.ts';
import type { DartsCode } from './problems.ts';

export interface DartsDependencies extends ApiDependencies {
  readonly database: Database;
}

export const route = routesOf<DartsDependencies, DartsCode>();
