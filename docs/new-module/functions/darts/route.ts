import type { ApiDependencies } from '../shared/http/app.ts';
import { routesOf } from '../shared/http/route.ts';
import type { DartsCode } from './problems.ts';

export type DartsDependencies = ApiDependencies;

export const route = routesOf<DartsDependencies, DartsCode>();
