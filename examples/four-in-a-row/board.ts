import { byId, element } from '../page.ts';
import { COLUMNS, type Disc, heightOf, type Position, ROWS, type Seat, START } from './rules.ts';

const COLOURS = ['red', 'yellow'] as const;

const board = byId('board', HTMLElement);
const discs = byId('discs', HTMLElement);
const line = byId('line', SVGLineElement);
const columns = Array.from({ length: COLUMNS }, () => element('button', 'column'));
byId('columns', HTMLElement).append(...columns);

export function clearBoard(): void {
  discs.replaceChildren();
  showBoard(START);
}

/** Discs that are new fall in. `mover` is the player's own seat, if they may move now. */
export function showBoard(position: Position, mover?: Seat): void {
  const added = position.discs.slice(discs.childElementCount);
  discs.append(...added.map(discElement));
  board.style.setProperty('--last-order', String(Math.max(added.length - 1, 0)));
  board.dataset.mover = mover === undefined ? '' : COLOURS[mover];

  columns.forEach((button, column) => {
    const height = heightOf(position, column);
    const stack = position.discs.filter((disc) => disc.column === column).map(({ seat }) => COLOURS[seat]);
    button.ariaLabel = `Column ${column + 1}: ${height ? `from the bottom, ${stack.join(', ')}` : 'empty'}`;
    // Not `disabled`, which would take the focus away after every move.
    button.ariaDisabled = String(mover === undefined || height === ROWS);
    button.style.setProperty('--row', String(height));
  });
  showLine(position);
}

function discElement({ seat, column, row }: Disc, order: number): HTMLElement {
  const disc = element('div', `disc ${COLOURS[seat]}`);
  for (const [name, value] of Object.entries({ column, row, order })) {
    disc.style.setProperty(`--${name}`, String(value));
  }
  return disc;
}

function showLine({ discs: played, outcome }: Position): void {
  const winning = outcome?.kind === 'line' ? outcome.line : [];
  board.classList.toggle('won', winning.length > 0);
  for (const disc of winning) discs.children[played.indexOf(disc)]?.classList.add('winning');
  [winning[0], winning.at(-1)].forEach((end, index) => {
    if (!end) return;
    line.setAttribute(`x${index + 1}`, String(end.column + 0.5));
    line.setAttribute(`y${index + 1}`, String(ROWS - end.row - 0.5));
  });
}

/** Not on a touch screen, where the ring would look like a chosen column. */
export function focusBoard(): void {
  if (matchMedia('(hover: hover)').matches) columns[3]?.focus({ preventScroll: true });
}

/** By a click or a tap, by the arrows and Enter, or by a column's digit. */
export function onDrop(drop: (column: number) => void): void {
  columns.forEach((button, column) => {
    button.onclick = () => button.ariaDisabled === 'false' && drop(column);
    button.onkeydown = ({ key }) => {
      const step = { ArrowLeft: COLUMNS - 1, ArrowRight: 1 }[key];
      if (step) columns[(column + step) % COLUMNS]?.focus();
    };
  });
  addEventListener('keydown', ({ key, target, ctrlKey, altKey, metaKey, repeat }) => {
    if (target instanceof HTMLInputElement || ctrlKey || altKey || metaKey || repeat) return;
    if (document.querySelector('dialog[open]')) return;
    const button = columns[Number(key) - 1];
    button?.focus();
    button?.click();
  });
}
