import type { Schemas } from '../../client/index.ts';

export type Day = Schemas['DailyFigures'];

/** One number to follow from day to day. It is undefined on a day for which it is not known. */
export interface Series {
  readonly label: string;
  valueOn(day: Day): number | undefined;
  format(value: number): string;
}

const DAY_MS = 86_400_000;

/** A UTC date, as the API writes it. */
export function daysAgo(days: number): string {
  return new Date(Date.now() - days * DAY_MS).toISOString().slice(0, 10);
}

export const formatDay = (day: string): string =>
  new Date(day).toLocaleDateString(undefined, { dateStyle: 'medium', timeZone: 'UTC' });
/** For an axis, where `days` is its length. Over a year, the year says more than the day. */
export function formatShortDay(day: string, days: number): string {
  const parts = days > 366 ? ({ year: 'numeric' } as const) : ({ day: 'numeric' } as const);
  return new Date(day).toLocaleDateString(undefined, { ...parts, month: 'short', timeZone: 'UTC' });
}
export const formatCount = new Intl.NumberFormat(undefined, { maximumFractionDigits: 1 }).format;
export const formatShare = new Intl.NumberFormat(undefined, { style: 'percent' }).format;

export const PLAYERS: Series = { label: 'Players', valueOn: (day) => day.players, format: formatCount };
export const NEW_PLAYERS: Series = {
  label: 'New players',
  valueOn: (day) => day.newPlayers,
  format: formatCount,
};
export const MATCHES: Series = { label: 'Matches', valueOn: (day) => day.matches, format: formatCount };

interface Retention extends Series {
  /** Of all the new players of these days together. */
  overall(days: readonly Day[]): number | undefined;
}

/** A day counts only once its new players have had all their time to return, or the line would always end in a fall. */
function retention(label: string, daysAllowed: number, returned: (day: Day) => number): Retention {
  function overall(days: readonly Day[]): number | undefined {
    const complete = days.filter(({ day }) => day < daysAgo(daysAllowed));
    const arrived = total(complete, NEW_PLAYERS.valueOn);
    return arrived > 0 ? total(complete, returned) / arrived : undefined;
  }
  return { label, overall, valueOn: (day) => overall([day]), format: formatShare };
}

export const NEXT_DAY = retention('Back the next day', 1, (day) => day.returnedNextDay);
export const IN_A_WEEK = retention('Back within a week', 7, (day) => day.returnedInAWeek);

/** Currencies are never added together. */
export function revenueIn(currency: string): Series {
  return {
    label: `Revenue in ${currency}`,
    valueOn: ({ revenue }) => Number(revenue.find((each) => each.currency === currency)?.amount ?? 0),
    format: new Intl.NumberFormat(undefined, { style: 'currency', currency, maximumFractionDigits: 3 })
      .format,
  };
}

/** Those with sales on the most days come first. */
export function currenciesOf(days: readonly Day[]): string[] {
  const sold = days.flatMap(({ revenue }) => revenue.map(({ currency }) => currency));
  const daysOf = (currency: string): number => sold.filter((each) => each === currency).length;
  return [...new Set(sold)].sort((one, other) => daysOf(other) - daysOf(one) || one.localeCompare(other));
}

export function total(days: readonly Day[], valueOn: Series['valueOn']): number {
  return days.reduce((sum, day) => sum + (valueOn(day) ?? 0), 0);
}

export function shownOn(day: Day, { valueOn, format }: Series): string {
  const value = valueOn(day);
  return value === undefined ? '—' : format(value);
}
