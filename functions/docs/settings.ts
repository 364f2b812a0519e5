import { flag } from '../shared/setting-types.ts';

export const docsSettings = {
  console: flag
    .default(true)
    .describe('False leaves out the web console. It needs `platform` to have any effect.'),
};
