import type { ApiDependencies } from '../shared/http/app.ts';
import { routesOf } from '../shared/http/route.ts';
import type { RpgCode } from './problems.ts';
import type { RpgSettings } from './settings.ts';

export interface RpgDependencies extends ApiDependencies {
  readonly settings: RpgSettings;
}

export const route = routesOf<RpgDependencies, RpgCode>();
