import * as z from 'zod';
import { timeInput, trimmedText } from './fields.ts';

export const DAY_MS = 86_400_000;

/** The UTC date of a time, as in `2026-03-14`. */
export function utcDay(time: Date | number): string {
  return new Date(time).toISOString().slice(0, 10);
}

/** Its first and last millisecond. */
interface Span {
  readonly first: Date;
  readonly last: Date;
}

const MONTHS = 'january february march april may june july august september october november december'.split(
  ' ',
);

/** Forms such as 03/04/2026 are missing on purpose: they mean March in one country and April in another. */
const DATE_FORMS = [
  /^(?<year>\d{4})[-/. ](?<month>\d\d?)[-/. ](?<day>\d\d?)$/,
  /^(?<year>\d{4})(?<month>\d\d)(?<day>\d\d)$/,
  /^(?<day>\d\d?)(?:st|nd|rd|th)?[-. ]+(?<month>[a-z]{3,9})[-., ]+(?<year>\d{4})$/,
  /^(?<month>[a-z]{3,9})[. ]+(?<day>\d\d?)(?:st|nd|rd|th)?[, ]+(?<year>\d{4})$/,
];

/** Gives `YYYY-MM-DD`, which may yet be no real date. */
function readDate(text: string): string | undefined {
  if (text === 'today') return utcDay(Date.now());
  if (text === 'yesterday') return utcDay(Date.now() - DAY_MS);
  const { year, month, day } = DATE_FORMS.map((form) => form.exec(text)?.groups).find(Boolean) ?? {};
  if (!year || !month || !day) return undefined;
  const monthNumber = Number(month) || MONTHS.findIndex((name) => name.startsWith(month)) + 1;
  return `${year}-${String(monthNumber).padStart(2, '0')}-${day.padStart(2, '0')}`;
}

/** In a query: a whole UTC day, or one moment. */
export const dateOrTime = trimmedText.transform((text, context): Span => {
  const date = readDate(text.normalize('NFKC').toLowerCase());
  // An offset's + arrives as a space unless the sender escaped it.
  const { data: first } = timeInput.safeParse(
    date ? `${date}T00:00:00Z` : text.replace(/ (\d\d:\d\d)$/, '+$1'),
  );
  if (first) return { first, last: date ? new Date(first.getTime() + DAY_MS - 1) : first };
  context.addIssue(
    date
      ? 'is not a day of the calendar in the years 1970 to 9999'
      : 'must be a date with the year first, as in 2026-03-14, or "today", "yesterday" or a time such as 2026-03-14T18:30:00Z',
  );
  return z.NEVER;
});

interface Range {
  readonly from?: Span | undefined;
  readonly to?: Span | undefined;
}

/** For `superRefine`, on a query with `from` and `to`. */
export function refuseReversedRange({ from, to }: Range, context: z.RefinementCtx): void {
  if (from && to && from.first > to.last)
    context.addIssue({ code: 'custom', path: ['to'], message: 'is before from' });
}
