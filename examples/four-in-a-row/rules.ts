// The rules, which GameOn does not know. Both players replay the same turns here, and so reach the same result.

export const COLUMNS = 7;
export const ROWS = 6;

/** Seat 0 moves first. */
export type Seat = 0 | 1;

export interface Disc {
  readonly seat: Seat;
  readonly column: number;
  /** 0 is the bottom. */
  readonly row: number;
}

type Outcome =
  | { readonly kind: 'line'; readonly winner: Seat; readonly line: readonly Disc[] }
  | { readonly kind: 'foul'; readonly winner: Seat }
  | { readonly kind: 'draw'; readonly winner?: undefined };

export interface Position {
  /** In the order of play. */
  readonly discs: readonly Disc[];
  readonly outcome?: Outcome;
}

export const START: Position = { discs: [] };

const DIRECTIONS = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
] as const;

export const other = (seat: Seat): Seat => (seat === 0 ? 1 : 0);

export const heightOf = ({ discs }: Position, column: number): number =>
  discs.filter((disc) => disc.column === column).length;

/** `move` should be `{ column }`, but a cheat can send anything. An illegal move loses, and none counts after the end. */
export function play(position: Position, seat: Seat, move: unknown): Position {
  if (position.outcome) return position;
  const column = move instanceof Object && 'column' in move ? move.column : undefined;
  if (seat !== position.discs.length % 2 || !isColumn(column) || heightOf(position, column) === ROWS) {
    return { ...position, outcome: { kind: 'foul', winner: other(seat) } };
  }
  const disc = { seat, column, row: heightOf(position, column) };
  const discs = [...position.discs, disc];
  const line = lineThrough(disc, discs);
  if (line) return { discs, outcome: { kind: 'line', winner: seat, line } };
  return discs.length === COLUMNS * ROWS ? { discs, outcome: { kind: 'draw' } } : { discs };
}

function isColumn(value: unknown): value is number {
  return typeof value === 'number' && Number.isInteger(value) && value >= 0 && value < COLUMNS;
}

/** Four or more of one colour, from end to end. */
function lineThrough(last: Disc, discs: readonly Disc[]): Disc[] | undefined {
  function beyond(from: Disc, right: number, up: number): Disc[] {
    const next = discs.find(({ column, row }) => column === from.column + right && row === from.row + up);
    return next?.seat === last.seat ? [next, ...beyond(next, right, up)] : [];
  }
  return DIRECTIONS.map(([right, up]) => [
    ...beyond(last, -right, -up).reverse(),
    last,
    ...beyond(last, right, up),
  ]).find((line) => line.length >= 4);
}
