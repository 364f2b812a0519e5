import type { SearchRequest } from '../domino-search/messages.ts';
import type { ApiDependencies } from '../shared/http/app.ts';
import { routesOf } from '../shared/http/route.ts';
import type { DominoCode } from './problems.ts';
import type { DominoSettings } from './settings.ts';

export interface DominoDependencies extends ApiDependencies {
  readonly settings: DominoSettings;
  /** Runs the search function and waits for its answer. */
  invokeSearch(request: SearchRequest): Promise<unknown>;
}

export const route = routesOf<DominoDependencies, DominoCode>();
