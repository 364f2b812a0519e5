import * as z from 'zod';
import { listOf } from '../setting-types.ts';

/** Browsers send an origin in lower case and without a path, whatever the operator typed. */
const origin = z
  .string()
  .trim()
  .refine(
    (text) => text === '*' || (text.includes('://') && URL.canParse(text)),
    'must be * or origins such as https://game.example.com',
  )
  .transform((text) => (text === '*' ? text : `${new URL(text).protocol}//${new URL(text).host}`))
  .pipe(z.string());

/** Read by every function that answers HTTP. */
export const httpSettings = {
  allowedOrigins: listOf(origin)
    .default(['*'])
    .describe('The origins that browsers may call from. An empty list allows none.'),
};
