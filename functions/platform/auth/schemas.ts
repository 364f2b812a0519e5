import * as z from 'zod';
import { id, time, trimmedText } from '../../shared/http/fields.ts';
import { trimZeroWidth } from '../../shared/http/invisible.ts';
import { player } from '../players/schemas.ts';
import { proofFields, providerName } from '../providers/schemas.ts';

const anyPassword = z
  .string()
  .min(1)
  .max(256)
  .meta({ format: 'password', examples: ['correct horse battery'] });

/** Joiners, variation selectors and tags are left out: inside a password they are part of a word or an emoji. */
const STRAY_INVISIBLE =
  /(?![\p{Join_Control}\p{Variation_Selector}\u{E0020}-\u{E007F}])\p{Default_Ignorable_Code_Point}/u;

export const newPassword = anyPassword
  .min(8)
  .refine(
    (text) => trimZeroWidth(text) === text && !STRAY_INVISIBLE.test(text),
    'contains an invisible character, such as the U+200B that some text fields add. Remove it',
  );

const currentProof = z.strictObject({ provider: providerName, ...proofFields }).meta({
  id: 'CurrentProof',
  description: 'A fresh proof of an identity that the player already has, instead of `currentPassword`.',
});
export type CurrentProof = z.output<typeof currentProof>;

/** The fields by which a player shows that they hold more than an access token. */
export const confirmation = {
  currentPassword: anyPassword.optional(),
  currentProof: currentProof.optional(),
};

export const signIn = z.strictObject({
  login: trimmedText
    .min(1)
    .max(254)
    .meta({ description: 'Email or username.', examples: ['Night Owl'] }),
  password: anyPassword,
});

export const refreshToken = trimmedText
  .min(1)
  .max(256)
  .meta({ examples: ['gor_…'] });

export const session = z
  .object({
    player,
    accessToken: z.string().meta({ examples: ['eyJ…'] }),
    refreshToken,
    expiresIn: z.int().meta({ description: 'Seconds that the access token lasts.', examples: [900] }),
  })
  .meta({ id: 'Session' });
export type Session = z.output<typeof session>;

export const openSessionSummary = z
  .object({ id, expiresAt: time.meta({ description: 'Each refresh moves it on.' }) })
  .meta({ id: 'OpenSession' });
export type OpenSession = z.output<typeof openSessionSummary>;
