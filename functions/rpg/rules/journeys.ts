import { type Character, standingParty } from './creatures.ts';
import { cellOf, distance, indexOf } from './grid.ts';
import { isLootable } from './loot.ts';
import type { KnownGround } from './movement.ts';
import { nameOf } from './names.ts';
import { type Reached, spread } from './paths.ts';
import { hasLine } from './sight.ts';
import { type Cell, type Entity, UNKNOWN, type World } from './world.ts';

const MAX_DESTINATIONS = 12;
const SIDES = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
] as const;

interface Journey {
  readonly label: string;
  readonly goal: Cell;
}

/** Judged by looks alone: whether it has anything to say is a secret. */
function isWorthVisiting({ creature, kind, open, description }: Entity): boolean {
  if (creature) return creature.hp > 0 || isLootable(creature);
  return kind ? !open : description !== undefined;
}

function bearing(from: Cell, to: Cell): string {
  const [east, south] = [to.x - from.x, to.y - from.y];
  if (Math.abs(east) > Math.abs(south)) return east > 0 ? 'east' : 'west';
  return south > 0 ? 'south' : 'north';
}

/** Long moves for a party that explores: to whoever and whatever is of interest, and to the edges of the known. */
export function journeys(
  world: World,
  actor: Character,
  ground: KnownGround,
  inSight: readonly Entity[],
): Journey[] {
  const stops = [...spread(ground, actor)].filter(
    (cell) => !ground.friends.has(indexOf(world.map, cell)) && !ground.isDeadEnd?.(cell),
  );
  const friends = world.rules?.sharedKnowledge ? standingParty(world) : [];
  const sights = [...inSight, ...ground.doors]
    .filter(isWorthVisiting)
    .sort((a, b) => distance(actor, a) - distance(actor, b));
  const known = { ...world, map: [...ground.map], entities: [...ground.doors] };
  const visits = [...new Set([...friends, ...sights])]
    .filter((entity) => distance(actor, entity) > 1)
    .slice(0, MAX_DESTINATIONS)
    .flatMap((entity) => {
      const stop = stops.find((cell) => distance(cell, entity) === 1 && hasLine(known, cell, entity));
      return stop ? [{ label: `Go to ${nameOf(world, entity)}`, goal: cellOf(stop) }] : [];
    });

  const edges = new Map<string, Reached>();
  for (const cell of stops) {
    const isEdge = cell.steps > 0 && SIDES.some(([x, y]) => ground.map[cell.y + y]?.[cell.x + x] === UNKNOWN);
    if (isEdge && !edges.has(bearing(actor, cell))) edges.set(bearing(actor, cell), cell);
  }
  return [...visits, ...[...edges].map(([way, cell]) => ({ label: `Explore ${way}`, goal: cellOf(cell) }))];
}
