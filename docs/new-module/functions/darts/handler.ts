import { createApi } from '../shared/http/app.ts';
import { apiHandler } from '../shared/lambda/api-handler.ts';
import type { HttpHandler } from '../shared/lambda/http-handler.ts';
import { darts } from './module.ts';

export const handler: HttpHandler = apiHandler('darts', (dependencies) => createApi(darts, dependencies));
