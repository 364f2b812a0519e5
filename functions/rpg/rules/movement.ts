import { isExploring } from './calm.ts';
import { type Being, type Character, isCharacter, isStanding, standingParty } from './creatures.ts';
import { blockedCells, cellOf, distance, indexOf, isInside } from './grid.ts';
import { note } from './happenings.ts';
import { nameOf } from './names.ts';
import { type Ground, pathTo, type Reached, spread } from './paths.ts';
import { type Deed, type Plan, type Play, report } from './play.ts';
import { explore, knownMap, sees } from './sight.ts';
import { sightingsOfMove } from './sightings.ts';
import { fireEvents, mayGoOn } from './story.ts';
import { knownTraps, noticeTraps } from './traps.ts';
import { type Cell, type Entity, UNKNOWN, WALL, type World } from './world.ts';

/** Bounds the work and the log of a move that costs nothing. */
const MAX_STEPS = 100;

function mayPass(world: World, mover: Being, other: Entity): boolean {
  return world.rules?.passFriends === true && isCharacter(mover) && isCharacter(other);
}

/**
 * Steps along a path until it ends, something is in the way or `afterStep` answers false.
 * Returns the number of steps taken.
 */
export function walk(play: Play, mover: Being, path: readonly Cell[], afterStep: () => boolean): number {
  const { world, log } = play;
  const others = world.entities.filter((entity) => entity !== mover);
  const blocked = blockedCells(world.map, others);
  const passable = blockedCells(
    world.map,
    others.filter((other) => mayPass(world, mover, other)),
  );
  const from = cellOf(mover);
  const placeInLog = log.length;
  let taken = 0;
  for (const [index, cell] of path.entries()) {
    // The mover never stands on a friend's cell, so wherever it is stopped there is room for it.
    if (passable.has(indexOf(world.map, cell))) continue;
    if (blocked.has(indexOf(world.map, cell))) break;
    mover.x = cell.x;
    mover.y = cell.y;
    taken = index + 1;
    if (!afterStep()) break;
  }
  if (taken > 0) log.splice(placeInLog, 0, ...sightingsOfMove(world, mover, [from, ...path.slice(0, taken)]));
  return taken;
}

function moveTo(actor: Character, end: Reached): Deed {
  return {
    label: `Move to (${end.x}, ${end.y})`,
    cost: end.steps,
    perform(play) {
      const { world } = play;
      const isFree = play.isExploring;
      const mayWalkOn = (): boolean => mayGoOn(play) && isStanding(actor) && (!isFree || isExploring(world));
      // An event that the game master has put round the character must not be missed by walking away.
      fireEvents(play);
      const taken = walk(play, actor, mayWalkOn() ? pathTo(end).slice(0, MAX_STEPS) : [], () => {
        const { hp } = actor.creature;
        explore(world, actor);
        fireEvents(play);
        return mayGoOn(play) && !noticeTraps(play) && actor.creature.hp === hp && mayWalkOn();
      });
      // Friends can hide what is in the way, and a move that did nothing must still be answered.
      if (taken === 0 && world.rules?.passFriends && mayWalkOn())
        report(
          play,
          note('blocked', `${nameOf(world, actor)} finds the way blocked.`, { actorId: actor.id }),
          actor,
        );
      if (!isFree) actor.creature.actionPoints += end.steps - taken;
    },
  };
}

function swapWith(world: World, actor: Character, friend: Character): Deed {
  return {
    label: `Swap places with ${nameOf(world, friend)}`,
    cost: 1,
    perform({ log }) {
      const [here, there] = [cellOf(actor), cellOf(friend)];
      Object.assign(actor, there);
      Object.assign(friend, here);
      log.push(
        ...sightingsOfMove(world, actor, [here, there]),
        ...sightingsOfMove(world, friend, [there, here]),
      );
    },
  };
}

export interface KnownGround extends Ground {
  /** The friends in sight who may be passed, by cell. */
  readonly friends: ReadonlyMap<number, Character>;
  /** They are remembered like terrain, or a path would lead through one that is known to be shut. */
  readonly doors: readonly Entity[];
}

/** Paths are planned on this alone, so that neither a cost nor a refusal tells of anything unseen. */
export function knownGround(world: World, actor: Character): KnownGround {
  const eyes = world.rules?.sharedKnowledge ? standingParty(world) : [actor];
  const inSight = world.entities.filter((entity) => eyes.some((viewer) => sees(world, viewer, entity)));
  const friends = standingParty(world).filter(
    (friend) => friend !== actor && friend.solid && mayPass(world, actor, friend) && inSight.includes(friend),
  );
  const traps = knownTraps(world);
  const map = knownMap(world, actor);
  const doors = world.entities.filter(({ kind, x, y }) => kind === 'door' && map[y]?.[x] !== UNKNOWN);
  return {
    map,
    doors,
    blocked: blockedCells(
      world.map,
      [...inSight, ...doors].filter((entity) => !mayPass(world, actor, entity)),
    ),
    friends: new Map(friends.map((friend) => [indexOf(world.map, friend), friend])),
    isDeadEnd: (cell) => traps.some((trap) => distance(cell, trap) <= trap.range),
  };
}

function planEnding(world: World, actor: Character, ground: KnownGround, end: Reached): Plan {
  const friend = ground.friends.get(indexOf(world.map, end));
  if (friend) return end.steps === 1 ? swapWith(world, actor, friend) : 'cell_blocked';
  const deed = moveTo(actor, end);
  return ground.isDeadEnd?.(end) ? { ...deed, label: `${deed.label}, into the trap` } : deed;
}

export function planMove(world: World, actor: Character, goal: Cell): Plan {
  if (!isInside(world.map, goal)) return 'no_path';
  const ground = knownGround(world, actor);
  const isTaken = distance(actor, goal) === 0 || ground.blocked.has(indexOf(world.map, goal));
  if (isTaken || ground.map[goal.y]?.[goal.x] === WALL) return 'cell_blocked';
  for (const reached of spread(ground, actor))
    if (distance(reached, goal) === 0) return planEnding(world, actor, ground, reached);
  return 'no_path';
}

export function openMoves(
  world: World,
  actor: Character,
  ground: KnownGround,
  steps: number,
): { goal: Cell; deed: Deed }[] {
  return [...spread(ground, actor, steps)].slice(1).flatMap((reached) => {
    const deed = planEnding(world, actor, ground, reached);
    return typeof deed === 'string' ? [] : [{ goal: cellOf(reached), deed }];
  });
}
