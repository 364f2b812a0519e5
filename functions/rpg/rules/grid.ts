import { type Cell, type Entity, FLOOR } from './world.ts';

type Rows = readonly string[];

export function isFloor(map: Rows, { x, y }: Cell): boolean {
  return map[y]?.[x] === FLOOR;
}

export function isOnMap({ creature }: Entity): boolean {
  return creature?.player?.present !== false;
}

/** Whether nothing else that blocks may share its cell. */
export function blocks(entity: Entity): boolean {
  if (entity.kind === 'door') return !entity.open;
  return entity.solid && isOnMap(entity) && (entity.creature === null || entity.creature.hp > 0);
}

/** A diagonal step is as long as a straight one. */
export function distance(a: Cell, b: Cell): number {
  return Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));
}

export function cellOf({ x, y }: Cell): Cell {
  return { x, y };
}

export function widthOf(map: Rows): number {
  return map[0]?.length ?? 0;
}

export function cellCount(map: Rows): number {
  return widthOf(map) * map.length;
}

/** Cells are numbered row by row. Only a cell of the map has a number of its own. */
export function indexOf(map: Rows, { x, y }: Cell): number {
  return y * widthOf(map) + x;
}

export function isInside(map: Rows, { x, y }: Cell): boolean {
  return map[y]?.[x] !== undefined;
}

export function blockedCells(map: Rows, entities: readonly Entity[]): Set<number> {
  return new Set(entities.filter(blocks).map((entity) => indexOf(map, entity)));
}

/** The first of the nearest, so that ties go by list order. */
export function nearest<Thing extends Cell>(to: Cell, things: Iterable<Thing>): Thing | undefined {
  let best: Thing | undefined;
  for (const thing of things) if (!best || distance(to, thing) < distance(to, best)) best = thing;
  return best;
}

/** As a message to a campaign's author names a cell. */
export function coordinatesOf({ x, y }: Cell): string {
  return `x=${x}, y=${y}`;
}
