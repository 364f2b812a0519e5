import { createClient } from '../../client/index.ts';
import { send } from './send.ts';

/** Unlike `call`, it gives the response too, for a screen that needs its headers. */
export const rawClient = createClient({ url: location.origin, fetch: send });
