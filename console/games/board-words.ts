import type { Schemas } from '../../client/index.ts';

type Board = Schemas['Board'];

export const PERIODS: Record<Board['periods'][number], string> = {
  all: 'All time',
  day: 'Day',
  week: 'Week',
  month: 'Month',
  season: 'Season',
};

export const ORDERS: Record<Board['order'], string> = { highest: 'Highest first', lowest: 'Lowest first' };

export const KEEPS: Record<Board['keep'], string> = {
  best: 'Best score',
  sum: 'Sum of scores',
  latest: 'Latest score',
};

export function periodsOf({ periods }: Board): string {
  return periods.map((period) => PERIODS[period]).join(', ');
}

export function scoresFrom({ clientScores, fromMatches }: Board): string {
  return ['Server', clientScores && 'players', fromMatches && 'matches'].filter(Boolean).join(', ');
}
