import * as z from 'zod';
import { id, ownPlayerIdField, playerIdParameter, time, timeInput } from '../../shared/http/fields.ts';
import { gameJson } from '../../shared/http/game-json.ts';
import { pageFields, pageOf } from '../../shared/http/paging.ts';
import { leaderboardEntry, rankingFields, sortKey } from '../leaderboards/schemas.ts';
import { boardPath, period } from './schemas.ts';

export const entryPath = boardPath.extend({ playerId: playerIdParameter });

/** A page of 100 entries has to fit in a Data API result, however its text is escaped. */
const MAX_DETAILS_BYTES = 2048;

const details = gameJson(MAX_DETAILS_BYTES).meta({
  description: `Any JSON of up to ${MAX_DETAILS_BYTES} bytes, shown with the entry that this score makes.`,
  examples: [{ ship: 'Comet' }],
});

export const newScore = z.strictObject({
  playerId: ownPlayerIdField,
  score: z
    .number()
    .meta({ description: "Up to 15 digits, the board's `decimals` included.", examples: [61.25] }),
  details: details.optional(),
});

const value = z.number().meta({ examples: [61.25] });

export const submittedScore = z
  .object({
    periods: z.array(
      z.object({
        period,
        value: value.meta({ description: "The player's value now." }),
        improved: z
          .boolean()
          .meta({ description: 'It is their first in this period, or better than before.' }),
      }),
    ),
  })
  .meta({ id: 'SubmittedScore' });

/** A period that reached into the year 10000 would have no `endsAt` in RFC 3339. */
const LAST_MOMENT = Date.UTC(9999, 0);
const isDate = (text: string): boolean => z.iso.date().safeParse(text).success;

export interface Moment {
  readonly previous?: true;
  /** A date in the board's time zone. */
  readonly date?: string;
  readonly time?: Date;
}

const moment = z
  .string()
  .trim()
  .transform((text, context): Moment => {
    if (text.toLowerCase() === 'previous') return { previous: true };
    // An offset's + arrives as a space unless the sender escaped it.
    const written = isDate(text) ? `${text}T00:00:00Z` : text.replace(/ (\d\d:\d\d)$/, '+$1');
    const { data: time } = timeInput.safeParse(written);
    if (time && time.getTime() < LAST_MOMENT) return isDate(text) ? { date: text } : { time };
    context.addIssue(
      'must be "previous", a date, or a time such as 2026-03-14T18:30:00Z, in the years 1970 to 9998',
    );
    return z.NEVER;
  })
  .meta({
    description: "A time in the period, a date in the board's time zone, or `previous`. Now, unless given.",
  });

/** The view that a cursor belongs to, the last entry's sort key and arrival, and when its period starts. */
const place = z.tuple([z.string(), sortKey, id, z.int().min(Date.UTC(1969, 0)).max(LAST_MOMENT).nullable()]);

export const entriesQuery = z.strictObject({
  period: period.optional().meta({ description: "The board's first, unless given." }),
  at: moment.optional(),
  ...rankingFields,
  ...pageFields(place),
});
export type EntriesQuery = z.output<typeof entriesQuery>;

const entry = z
  .object({
    ...leaderboardEntry.shape,
    value,
    details: details.meta({ description: 'As it was submitted, or null.' }),
    achievedAt: time.meta({ description: 'When the player reached this value.' }),
  })
  .meta({ id: 'BoardEntry' });
export type Entry = z.output<typeof entry>;

export const entriesPage = pageOf(entry).extend({
  startsAt: time.nullable().meta({ description: 'Null for `all`, and where there is no such season.' }),
  endsAt: time.nullable().meta({ description: 'The first moment after the period.' }),
});
export type EntriesPage = z.output<typeof entriesPage>;

export const playerEntry = z
  .object({
    board: boardPath.shape.key,
    boardName: z.string().meta({ examples: ['Fastest lap'] }),
    period,
    startsAt: time.nullable().meta({ description: 'When the period began. Null for `all`.' }),
    value,
    achievedAt: time,
  })
  .meta({ id: 'PlayerEntry' });
export type PlayerEntry = z.output<typeof playerEntry>;
