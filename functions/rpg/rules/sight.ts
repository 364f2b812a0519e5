import { attribute, type Being, type Character } from './creatures.ts';
import { cellCount, distance, indexOf, isFloor, isInside, isOnMap, widthOf } from './grid.ts';
import { type Cell, type Entity, type Scene, UNKNOWN } from './world.ts';

const BASE_SIGHT = 3;
const MAX_SIGHT = 12;

export function sightOf(scene: Scene, { creature }: Being): number {
  return Math.min(MAX_SIGHT, BASE_SIGHT + attribute(scene, creature, 'perception'));
}

/**
 * A line that runs exactly between two cells may take either. Both roundings are of map coordinates,
 * so a line has the same cells from either end, and sight is mutual.
 */
const ROUNDINGS = [Math.round, (value: number): number => Math.ceil(value - 0.5)];

function isClear(from: Cell, to: Cell, isOpen: (cell: Cell) => boolean): boolean {
  const length = distance(from, to);
  return ROUNDINGS.some((round) => {
    let last = from;
    for (let step = 1; step <= length; step++) {
      const x = from.x + round(((to.x - from.x) * step) / length);
      const y = from.y + round(((to.y - from.y) * step) / length);
      const isDiagonal = x !== last.x && y !== last.y;
      if (isDiagonal && !isOpen({ x, y: last.y }) && !isOpen({ x: last.x, y })) return false;
      last = { x, y };
      if (step < length && !isOpen(last)) return false;
    }
    return true;
  });
}

/** Remembered, because one request asks for thousands of lines. No rule moves a door. */
const doorsOfScenes = new WeakMap<readonly Entity[], Map<number, Entity>>();

function isSeenThrough({ map, entities }: Scene): (cell: Cell) => boolean {
  const doors =
    doorsOfScenes.get(entities) ??
    new Map(entities.filter(({ kind }) => kind === 'door').map((door) => [indexOf(map, door), door]));
  doorsOfScenes.set(entities, doors);
  if (doors.size === 0) return (cell) => isFloor(map, cell);
  return (cell) => {
    if (!isFloor(map, cell)) return false;
    const door = doors.get(indexOf(map, cell));
    return !door || door.open === true;
  };
}

export function hasLine(scene: Scene, from: Cell, to: Cell): boolean {
  return isClear(from, to, isSeenThrough(scene));
}

export function seesCell(scene: Scene, viewer: Being, cell: Cell): boolean {
  return isOnMap(viewer) && distance(viewer, cell) <= sightOf(scene, viewer) && hasLine(scene, viewer, cell);
}

export function sees(scene: Scene, viewer: Being, entity: Entity): boolean {
  return isOnMap(entity) && seesCell(scene, viewer, entity);
}

/**
 * `inSight` has the cells seen now. `learnt` adds the floor that lines of sight only grazed: that shapes
 * the field of view, so it could be worked out anyway.
 */
function look(scene: Scene, viewer: Being): { inSight: Set<number>; learnt: Set<number> } {
  const { map } = scene;
  const inSight = new Set<number>();
  const learnt = new Set<number>();
  if (!isOnMap(viewer)) return { inSight, learnt };
  const letsLightBy = isSeenThrough(scene);
  const isOpen = (cell: Cell): boolean => {
    const open = letsLightBy(cell);
    (open ? learnt : inSight).add(indexOf(map, cell));
    return open;
  };
  const radius = sightOf(scene, viewer);
  for (let y = viewer.y - radius; y <= viewer.y + radius; y++) {
    for (let x = viewer.x - radius; x <= viewer.x + radius; x++) {
      const cell = { x, y };
      if (isInside(map, cell) && isClear(viewer, cell, isOpen)) inSight.add(indexOf(map, cell));
    }
  }
  for (const index of inSight) learnt.add(index);
  return { inSight, learnt };
}

function remembering(scene: Scene, { creature }: Character, cells: Iterable<number>): Buffer {
  const bits = Buffer.alloc(Math.ceil(cellCount(scene.map) / 8));
  bits.write(creature.player.explored, 'base64');
  for (const index of cells) bits[index >> 3] = (bits[index >> 3] ?? 0) | (1 << (index & 7));
  return bits;
}

/** Adds what the character sees now to what it remembers. */
export function explore(scene: Scene, character: Character): void {
  const { learnt } = look(scene, character);
  character.creature.player.explored = remembering(scene, character, learnt).toString('base64');
}

/** Each of them then remembers what any of them has explored. */
export function poolMaps(scene: Scene, characters: readonly Character[]): void {
  const maps = characters.map((character) => remembering(scene, character, []));
  const pooled = maps[0]?.map((_, index) => maps.reduce((bits, each) => bits | (each[index] ?? 0), 0));
  for (const { creature } of characters)
    creature.player.explored = Buffer.from(pooled ?? []).toString('base64');
}

/** The map as a character knows it, with each known cell drawn by `draw`, and UNKNOWN for the rest. */
export function knownMap(
  scene: Scene,
  character: Character,
  draw: (terrain: string, isInSight: boolean) => string = (terrain) => terrain,
): string[] {
  const { inSight, learnt } = look(scene, character);
  const bits = remembering(scene, character, learnt);
  const width = widthOf(scene.map);
  return scene.map.map((row, y) =>
    Array.from(row, (terrain, x) => {
      const index = y * width + x;
      return (bits[index >> 3] ?? 0) & (1 << (index & 7)) ? draw(terrain, inSight.has(index)) : UNKNOWN;
    }).join(''),
  );
}
