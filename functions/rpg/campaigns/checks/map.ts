import { LIMITS } from '../../limits.ts';
import { coordinatesOf, isFloor, isInside } from '../../rules/grid.ts';
import type { Cell } from '../../rules/world.ts';
import type { CampaignDocument } from '../document.ts';
import { KINDS, type Layout, legendOf } from '../layout.ts';
import { byName } from '../names.ts';
import { type Faults, fault, unknownName } from './fault.ts';

const ROWS = ['map', 'rows'];

export function* mapFaults(document: CampaignDocument, layout: Layout): Faults {
  yield* rowFaults(document);
  for (const kind of KINDS) {
    const known = byName<unknown>(document[`${kind}s`]);
    for (const [symbol, { [kind]: name }] of Object.entries(document.map.legend)) {
      if (name) yield* unknownName(['map', 'legend', symbol, kind], name, `${kind}s`, known);
    }
  }
  const events = layout.placements.filter(({ kind }) => kind === 'event').length;
  const entities = layout.placements.length - events;
  if (events > LIMITS.events) yield fault(['map'], `has ${events} events, and the limit is ${LIMITS.events}`);
  if (entities > LIMITS.entities) {
    yield fault(['map'], `has ${entities} creatures and objects, and the limit is ${LIMITS.entities}`);
  }
  yield* placementFaults(document, layout);
}

function* rowFaults(document: CampaignDocument): Faults {
  const legend = legendOf(document);
  const rows = document.map.rows.map((row) => [...row]);
  // Measured against the commonest width, so that one odd row is blamed even if it is the first.
  const widths = rows.map(({ length }) => length);
  const rowsOf = (width: number): number => widths.filter((other) => other === width).length;
  const usual = widths.reduce((best, width) => (rowsOf(width) > rowsOf(best) ? width : best));
  const reported = new Set<string>();
  for (const [y, row] of rows.entries()) {
    if (row.length !== usual) {
      yield fault(
        [...ROWS, y],
        `has ${row.length} characters, but row ${widths.indexOf(usual)} has ${usual}`,
      );
    }
    for (const [x, symbol] of row.entries()) {
      if (legend.has(symbol) || reported.has(symbol)) continue;
      reported.add(symbol);
      const code = symbol.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0');
      yield fault([...ROWS, y], `${JSON.stringify(symbol)} (U+${code}) at x=${x} is not in the legend`);
    }
  }
}

function* placementFaults(document: CampaignDocument, { map, starts, placements }: Layout): Faults {
  const objects = byName(document.objects);
  const occupants = new Map<string, string>();
  for (const { kind, name, path, ...cell } of placements) {
    const subject = `"${name}" at ${coordinatesOf(cell)}`;
    const occupant = occupants.get(coordinatesOf(cell));
    const object = kind === 'object' ? objects.find(name) : undefined;
    const solid = kind === 'creature' || object?.solid || object?.kind === 'door';
    if (!isInside(map, cell)) yield fault(path, `${subject} is outside the map`);
    else if (!isFloor(map, cell)) yield fault(path, `${subject} is in a wall`);
    else if (solid && occupant) yield fault(path, `${subject} shares its cell with "${occupant}"`);
    else if (solid) occupants.set(coordinatesOf(cell), name);
  }

  const [start, second] = starts;
  const isFree = (cell: Cell): boolean => isFloor(map, cell) && !occupants.has(coordinatesOf(cell));
  if (!start) {
    yield fault(ROWS, 'have no start: mark one cell with "@"');
  } else if (second) {
    yield fault(
      [...ROWS, second.y],
      `has a second start, at ${coordinatesOf(second)}: the first is at ${coordinatesOf(start)}`,
    );
  } else if (!isFree(start)) {
    yield fault(
      [...ROWS, start.y],
      `the start at ${coordinatesOf(start)} is in a wall or under something solid`,
    );
  } else {
    const room = roomAround(start, isFree);
    if (room < LIMITS.users) {
      yield fault(
        [...ROWS, start.y],
        `the start has room for ${room} characters, and needs it for ${LIMITS.users}`,
      );
    }
  }
}

/** The free cells joined to the start side by side, counted until there are enough. */
function roomAround(start: Cell, isFree: (cell: Cell) => boolean): number {
  const found = new Map([[coordinatesOf(start), start]]);
  for (const { x, y } of found.values()) {
    if (found.size >= LIMITS.users) break;
    const sides = [-1, 1].flatMap((step) => [
      { x: x + step, y },
      { x, y: y + step },
    ]);
    for (const cell of sides.filter(isFree)) found.set(coordinatesOf(cell), cell);
  }
  return found.size;
}
