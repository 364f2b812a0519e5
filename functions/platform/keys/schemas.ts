import * as z from 'zod';
import { SCOPES } from '../../shared/auth/caller.ts';
import { id, name, time } from '../../shared/http/fields.ts';

const keyName = name(100).meta({ examples: ['Game servers'] });

export const newKey = z.strictObject({
  name: keyName,
  scopes: z
    .array(z.enum(SCOPES))
    .min(1)
    .max(20)
    .overwrite((scopes) => [...new Set(scopes)])
    .meta({ examples: [['server']] }),
});
export type NewKey = z.output<typeof newKey>;

export const key = z
  .object({
    id,
    name: keyName,
    scopes: z.array(z.string()).meta({ examples: [['server']] }),
    createdAt: time,
  })
  .meta({ id: 'Key' });
export type Key = z.output<typeof key>;

export const currentKey = key
  .pick({ name: true, scopes: true })
  .extend({ id: id.nullable().meta({ description: 'Null for `GAMEON_ADMIN_KEY`, which is not stored.' }) })
  .meta({ id: 'CurrentKey' });
export type CurrentKey = z.output<typeof currentKey>;

export const revealedKey = key
  .extend({ key: z.string().meta({ description: 'Shown this once.', examples: ['gok_…'] }) })
  .meta({ id: 'RevealedKey' });
export type RevealedKey = z.output<typeof revealedKey>;
