import { createApiOnDemand } from '../shared/http/on-demand.ts';
import { apiHandler } from '../shared/lambda/api-handler.ts';
import { readEnvironment } from '../shared/lambda/environment.ts';
import type { HttpHandler } from '../shared/lambda/http-handler.ts';
import { declaredSettings, index } from './index.generated.ts';

const settings = readEnvironment(declaredSettings);

export const handler: HttpHandler = apiHandler('rpg', (dependencies) =>
  createApiOnDemand(index, { ...dependencies, settings }),
);
