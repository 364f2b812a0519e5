import * as z from 'zod';
import { DAY_MS, dateOrTime, refuseReversedRange } from '../../shared/http/dates.ts';
import { fromDigits } from '../../shared/http/fields.ts';
import { pageFields } from '../../shared/http/paging.ts';

/** Three years. */
export const MAX_DAYS = 1100;
const DEFAULT_DAYS = 30;

/** Days are counted from 1 January 1970. */
const dayNumber = (time: Date | number): number => Math.floor(Number(time) / DAY_MS);

const givenRange = z
  .strictObject({
    from: dateOrTime.optional().meta({
      description: `The first UTC date, such as \`2026-03-14\`. Unless given, the range has ${DEFAULT_DAYS} days.`,
    }),
    to: dateOrTime
      .optional()
      .meta({ description: 'The last UTC date, which is included. Today, unless given.' }),
    limit: fromDigits(z.int().min(1).max(MAX_DAYS))
      .default(MAX_DAYS)
      .meta({ description: 'The whole range, unless given.' }),
    cursor: pageFields(z.int32().min(0)).cursor,
  })
  .superRefine(refuseReversedRange);

type GivenRange = z.output<typeof givenRange>;

/** The first and last day, as day numbers. */
export function daysOf({ from, to }: GivenRange): { first: number; last: number } {
  const last = dayNumber(to?.last ?? Math.max(Date.now(), Number(from?.first ?? 0)));
  return { first: from ? dayNumber(from.first) : Math.max(last - DEFAULT_DAYS + 1, 0), last };
}

export const daysQuery = givenRange.superRefine((range, context) => {
  const { first, last } = daysOf(range);
  if (last - first < MAX_DAYS) return;
  const message = `makes a range of ${last - first + 1} days, and ${MAX_DAYS} is the most`;
  context.addIssue({ code: 'custom', path: ['from'], message });
});
export type DaysQuery = z.output<typeof daysQuery>;

const count = (description: string, example: number) =>
  z
    .int()
    .min(0)
    .meta({ description, examples: [example] });

export const dailyFigures = z
  .object({
    day: z.iso.date().meta({ examples: ['2026-03-14'] }),
    players: count('Those who finished a match, submitted a score, wrote a save or made a transaction.', 120),
    newPlayers: count('Those of them for whom it was the first day in this game.', 20),
    matches: count('Matches that ended on this day and are not void. Private ones count too.', 310),
    purchases: count('Purchases of this day that have not been refunded.', 2),
    revenue: z
      .array(
        z.object({
          currency: z.string().meta({ examples: ['EUR'] }),
          amount: z.string().meta({ description: 'An exact decimal.', examples: ['39.98'] }),
        }),
      )
      .meta({ description: 'The sum of those purchases in each currency, in alphabetical order.' }),
    returnedNextDay: count('How many of the new players played on the next day.', 8),
    returnedInAWeek: count('How many of the new players have played on any of the next seven days.', 11),
  })
  .meta({ id: 'DailyFigures' });
export type DailyFigures = z.output<typeof dailyFigures>;
