// The process that gets killed: every module, reaching its database as the deployed functions do.
import { connectDataApi } from '../../../functions/shared/database/data-api/connect.ts';
import { serve } from './serve.ts';

/** In place of a Lambda's 29 seconds. */
const PATIENCE_MS = 4000;

await serve(connectDataApi({ ...JSON.parse(process.argv[2]), deadline: () => Date.now() + PATIENCE_MS }));
