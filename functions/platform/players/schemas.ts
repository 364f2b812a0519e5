import * as z from 'zod';
import { fold } from '../../shared/fold.ts';
import { id, playerIdParameter, time, trimmedText } from '../../shared/http/fields.ts';
import { pageFields } from '../../shared/http/paging.ts';
import { sanctionEnd } from '../moderation/schemas.ts';
import { providerName, subject } from '../providers/schemas.ts';
import { regionName } from '../regions/schemas.ts';
import { displayName, shownDisplayName } from './display-name.ts';

const LETTER_OR_DIGIT = String.raw`\p{L}\p{Nd}〇`;
/** Apostrophes, the Hebrew geresh and the Tibetan tsheg, which can also end a name. */
const CLOSING_MARKS = String.raw`'\u2018\u2019\uff07\u05f3\u0f0b`;
/** Spaces, hyphens and middle dots as each script writes them, the Hebrew gershayim and the Ethiopic word space. */
const SEPARATORS = String.raw` \u00a0\u3000_.\-\u2010\u2011\u2013\u05be\u30a0\uff1d\u00b7\u2027\u30fb\uff65\u05f4\u1361`;
const USERNAME = new RegExp(
  `^[${LETTER_OR_DIGIT}][${LETTER_OR_DIGIT}\\p{M}${CLOSING_MARKS}${SEPARATORS}]*(?<![${SEPARATORS}])$`,
  'u',
);

/** Invisible characters that are part of ordinary spelling. Names are compared without them. */
const SPELLING_AIDS = [
  /(?<=\p{scx=Arabic})\u200c(?=\p{scx=Arabic})/gu, // Persian's half space
  /(?<=\p{M})\p{Join_Control}(?=\p{L})/gu, // after a virama, in Sinhala and the scripts of India
  /(?<=\p{sc=Han})\p{Variation_Selector}/gu, // a family's own form of a kanji
  /(?<=\p{sc=Mongolian})[\u180b-\u180f]/gu, // the form of a Mongolian letter
];

function withoutSpellingAids(text: string): string {
  return SPELLING_AIDS.reduce((rest, aid) => rest.replace(aid, ''), text);
}

const EMAIL = /^[^@]+@[^@.]+(?:\.[^@.]+)+$/u;
/** What comes along when an address is copied out of a link, a list or a mail header. */
const AROUND_EMAIL = /[\s\p{Cc}<>()[\],;:"\\]/u;

/** Some of these count as letters, and would let one player pass for another. */
function hasNoInvisibles(text: string): boolean {
  return !/\p{Default_Ignorable_Code_Point}/u.test(text);
}

/** Mail allows no more. Folding can make one character 33 bytes, and the result has to fit an index. */
function fitsMail(text: string): boolean {
  return [text, fold(text)].every((form) => Buffer.byteLength(form) <= 254);
}

export const username = trimmedText
  .normalize('NFC')
  .min(2)
  .max(32, { abort: true })
  .refine((text) => hasNoInvisibles(withoutSpellingAids(text)), {
    error: 'must not contain invisible characters',
    abort: true,
  })
  .refine(
    (text) => USERNAME.test(withoutSpellingAids(text)),
    `must be letters or digits, with space, "_", "-", ".", "'" or "・" only inside`,
  )
  .meta({
    description:
      'Letters or digits of any script. Inside it may have spaces, `_`, `.`, hyphens, apostrophes and middle dots.',
    examples: ['Night Owl'],
  });

export const email = trimmedText
  .normalize('NFC')
  .max(254, { abort: true })
  .refine(fitsMail, 'must be at most 254 bytes')
  .refine(hasNoInvisibles, { error: 'must not contain invisible characters', abort: true })
  .refine(
    (text) => EMAIL.test(text) && !AROUND_EMAIL.test(text),
    'must be an email address and nothing else, as in owl@example.com',
  )
  .meta({
    description:
      'A bare address. A domain and its Punycode form, such as `bücher.example`, count as the same.',
    examples: ['owl@example.com'],
  });

export const shownUsername = z
  .string()
  .nullable()
  .meta({ description: 'Null once the player is erased.', examples: ['Night Owl'] });

const playerState = z.enum(['active', 'inactive', 'banned']);

export const playerPath = z.object({ id: playerIdParameter });

export const newPlayer = z.strictObject({
  email,
  username,
  displayName: displayName.optional(),
  region: regionName,
});
export type NewPlayer = z.output<typeof newPlayer>;
export type PlayerChanges = Partial<NewPlayer>;

export const stateChange = z
  .strictObject({
    state: playerState,
    reason: z
      .string()
      .trim()
      .max(500)
      .optional()
      .meta({ examples: ['Cheating'] }),
    until: sanctionEnd,
  })
  .refine(({ state, until }) => state === 'banned' || !until, {
    path: ['until'],
    error: 'is only for the state "banned"',
  });
export type StateChange = z.output<typeof stateChange>;

const PRIVATE = 'Only for that player, and server and support keys.';

export const player = z
  .object({
    id,
    username: shownUsername,
    displayName: shownDisplayName,
    email: z
      .string()
      .nullable()
      .optional()
      .meta({ description: PRIVATE, examples: ['owl@example.com'] }),
    state: playerState,
    stateReason: z
      .string()
      .nullable()
      .optional()
      .meta({ description: PRIVATE, examples: [null] }),
    region: regionName,
    createdAt: time,
    erasedAt: time.nullable().meta({ examples: [null] }),
  })
  .meta({ id: 'Player' });
export type Player = z.output<typeof player>;

export const playerQuery = z
  .strictObject({
    search: z.string().max(254).optional().meta({
      description:
        'The start of a username or, for a key, of an email, if it contains `@`. Sorts by that, not by id.',
    }),
    find: z.string().max(500).optional().meta({
      description:
        "For server and support keys: an id, any provider's subject, or the start of a username, email or display name. Matches come in that order.",
    }),
    state: playerState.optional(),
    region: regionName.optional(),
    provider: providerName.optional().meta({ description: 'With `subject`, finds who has that identity.' }),
    subject: subject.optional(),
    ...pageFields(z.union([id, z.string(), z.tuple([z.int().min(0), z.string(), id])])),
  })
  .refine(
    (query) => (query.provider === undefined) === (query.subject === undefined),
    'provider and subject go together',
  )
  .refine(
    ({ find, search, provider, region }) =>
      find === undefined || (search ?? provider ?? region) === undefined,
    {
      path: ['find'],
      error: 'cannot be given with search, provider or region',
    },
  );
export type PlayerQuery = z.output<typeof playerQuery>;
