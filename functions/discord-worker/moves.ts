import { distance, indexOf } from '../rpg/rules/grid.ts';
import { spread } from '../rpg/rules/paths.ts';
import { TERRAIN } from '../rpg/rules/view-schema.ts';
import { type Cell, FLOOR, WALL } from '../rpg/rules/world.ts';
import { isFoe, type Offer, type Seen, type Sight, sightsOf } from './offers.ts';

export const WAYS = [
  { name: 'west', arrow: '←', x: -1, y: 0 },
  { name: 'north', arrow: '↑', x: 0, y: -1 },
  { name: 'south', arrow: '↓', x: 0, y: 1 },
  { name: 'east', arrow: '→', x: 1, y: 0 },
] as const;

/** Of each kind, so that a crowd does not bury the other shortcuts. */
const MAX_GOALS = 8;

type Way = (typeof WAYS)[number];
type Move = Offer & { readonly body: Cell };

/** Such as "3 east, 1 north". */
export function bearing(from: Cell, to: Cell): string {
  const legs = WAYS.map((way) => ({ way, steps: stepsAlong(way, from, to) }))
    .filter(({ steps }) => steps > 0)
    .sort((a, b) => b.steps - a.steps);
  return legs.map(({ way, steps }) => `${steps} ${way.name}`).join(', ') || 'here';
}

function stepsAlong(way: Way, from: Cell, to: Cell): number {
  return (to.x - from.x) * way.x + (to.y - from.y) * way.y;
}

function movesOf({ offers }: Sight): Move[] {
  return offers.filter((offer): offer is Move => offer.group === 'move' && offer.body.type === 'move');
}

/** The moves that go more this way than any other, nearest first. Each move belongs to one way. */
export function movesToward(way: Way, sight: Sight): Move[] {
  const { sheet } = sight;
  const wayOf = (cell: Cell): Way | undefined =>
    WAYS.find((each) => stepsAlong(each, sheet, cell) === distance(sheet, cell));
  return movesOf(sight)
    .filter(({ body }) => wayOf(body) === way)
    .map((move) => ({ ...move, label: `${bearing(sheet, move.body)} · ${move.label}` }));
}

/** The moves in a straight line, nearest first. */
function movesAlong(way: Way, sight: Sight): Move[] {
  const { sheet } = sight;
  return movesOf(sight)
    .filter(
      ({ body }) => stepsAlong(way, sheet, body) > 0 && (way.x ? body.y === sheet.y : body.x === sheet.x),
    )
    .sort((a, b) => distance(sheet, a.body) - distance(sheet, b.body));
}

function safeMoves(sight: Sight): Move[] {
  return movesOf(sight).filter((move) => !isIntoTrap(move, sight));
}

/** The cheapest of the moves that leave the smallest gap, if any narrows it. */
function closest(sight: Sight, gap: (cell: Cell) => number): Move | undefined {
  const [best] = safeMoves(sight).sort((a, b) => gap(a.body) - gap(b.body) || a.cost - b.cost);
  return best && gap(best.body) < gap(sight.sheet) ? best : undefined;
}

/** Into reach of something in sight, or at least towards it. */
function approach(sight: Sight, goal: Seen, name: string): Offer[] {
  const reach = isFoe(goal) ? sight.sheet.attackRange : 1;
  const gap = (cell: Cell): number => Math.max(0, distance(cell, goal) - reach);
  const move = closest(sight, gap);
  const arrival = isFoe(goal) ? 'Close in on' : 'Go to';
  return move ? [{ ...move, label: `${gap(move.body) === 0 ? arrival : 'Head for'} ${name}` }] : [];
}

/** For one who was elsewhere when a fight began: round the corners to each friend out of sight. */
function reunions(sight: Sight): Offer[] {
  const { friends, view } = sight;
  const map = view.terrain.map((row) =>
    row.replaceAll(TERRAIN.rememberedFloor, FLOOR).replaceAll(TERRAIN.rememberedWall, WALL),
  );
  return friends
    .filter((friend) => !view.entities.some(({ id }) => id === friend.id))
    .flatMap((friend) => {
      const reached = [...spread({ map, blocked: new Set() }, friend)];
      const steps = new Map(reached.map((cell) => [indexOf(map, cell), cell.steps]));
      const move = closest(sight, (cell) => steps.get(indexOf(map, cell)) ?? Number.MAX_SAFE_INTEGER);
      return move ? { ...move, label: `Head for ${friend.name}` } : [];
    });
}

/** To where each can be disarmed, since one in a corridor hides every way on. */
function trapApproaches(sight: Sight): Offer[] {
  return sight.view.traps.slice(0, MAX_GOALS).flatMap((trap) => {
    const gap = (cell: Cell): number => Math.max(0, distance(cell, trap) - trap.range - 1);
    const move = closest(sight, gap);
    return move && gap(move.body) === 0
      ? { ...move, label: `Go to the trap, ${bearing(sight.sheet, trap)}` }
      : [];
  });
}

/** While the party explores, the view has journeys of its own to all but the scenery. */
function approaches(sight: Sight): Offer[] {
  if (movesOf(sight).length === 0) return [];
  const { notable, scenery } = sightsOf(sight);
  if (sight.view.exploring)
    return scenery.slice(0, MAX_GOALS).flatMap((thing) => approach(sight, thing, thing.name));
  const toward = (goals: Seen[]): Offer[] =>
    goals.slice(0, MAX_GOALS).flatMap((goal) => approach(sight, goal, goal.label));
  return [
    ...toward(notable.filter(isFoe)),
    ...reunions(sight),
    ...toward(notable.filter((seen) => !isFoe(seen))),
  ];
}

function isIntoTrap({ body }: Move, { view }: Sight): boolean {
  return view.traps.some((trap) => distance(body, trap) <= trap.range);
}

/** An arrow has no room for a warning, so a step into a known trap is left to the list of all moves. */
export function stepAlong(way: Way, sight: Sight): Offer | undefined {
  const [move] = movesAlong(way, sight);
  return move && distance(sight.sheet, move.body) === 1 && !isIntoTrap(move, sight) ? move : undefined;
}

/** The moves that a player is likeliest to want, named for their purpose. */
export function destinations(sight: Sight): Offer[] {
  const strides = WAYS.flatMap((way) => {
    const move = movesAlong(way, sight).findLast((each) => !isIntoTrap(each, sight));
    if (!move || distance(sight.sheet, move.body) < 2) return [];
    return { ...move, label: `${way.arrow} Walk ${bearing(sight.sheet, move.body)}` };
  });
  const journeys = sight.offers.filter(({ group }) => group === 'travel');
  return [...journeys, ...trapApproaches(sight), ...approaches(sight), ...strides];
}
