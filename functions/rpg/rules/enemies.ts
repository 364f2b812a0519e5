import { ATTACK_COST, attackRange, planAttack } from './combat.ts';
import { attribute, type Being, isEnemy, isStanding, standingParty } from './creatures.ts';
import { averageOf, diceOf } from './dice.ts';
import { isHostile, planSkill } from './effects.ts';
import { blockedCells, cellOf, distance, nearest } from './grid.ts';
import { walk } from './movement.ts';
import { compareNames } from './pack.ts';
import { pathTo, type Reached, spread } from './paths.ts';
import type { Deed, Plan, Play } from './play.ts';
import { hasLine, sees, sightOf } from './sight.ts';
import type { Cell, Effect, Skill, World } from './world.ts';

// These three bound the work and the log of one request, however crowded the map is.
const MAX_ENEMIES_IN_ROUND = 20;
const MAX_DEEDS_IN_TURN = 5;
const MAX_PATH = 48;

function preyOf(world: World, enemy: Being, characters: readonly Being[]): Being | undefined {
  return nearest(
    enemy,
    characters.filter((character) => sees(world, enemy, character)),
  );
}

/** In list order. */
export function enemiesOfRound(world: World): Being[] {
  const characters = standingParty(world);
  const enemies = world.entities.filter(isEnemy).filter(isStanding);
  const ranked = enemies
    .map((enemy) => ({
      enemy,
      alertness: preyOf(world, enemy, characters) ? 2 : Number(enemy.creature.lastSighting !== null),
      gap: distance(enemy, nearest(enemy, characters) ?? enemy),
    }))
    .sort((a, b) => b.alertness - a.alertness || a.gap - b.gap);
  const chosen = new Set(ranked.slice(0, MAX_ENEMIES_IN_ROUND).map(({ enemy }) => enemy));
  return enemies.filter((enemy) => chosen.has(enemy));
}

function isOfUse(world: World, { creature }: Being, prey: Being, effect: Effect): boolean {
  if (effect === 'heal') return creature.hp * 2 <= attribute(world, creature, 'hp');
  if (effect === 'energize') return creature.actionPoints < ATTACK_COST;
  return effect === 'harm' || prey.creature.stun === 0;
}

function powerOf({ power, powerDice }: Skill): number {
  return powerDice ? averageOf(diceOf(powerDice)) : power;
}

function chooseDeed(world: World, enemy: Being, prey: Being): Deed | undefined {
  const skills = enemy.skills
    .flatMap(({ skillId }) => world.skills.get(skillId) ?? [])
    .filter(({ effect }) => isOfUse(world, enemy, prey, effect))
    .sort((a, b) => powerOf(b) - powerOf(a) || compareNames(a, b))
    .map(({ id, effect }) => planSkill(world, enemy, isHostile(effect) ? prey : enemy, id));
  const isAffordable = (plan: Plan): plan is Deed =>
    typeof plan !== 'string' && plan.cost <= enemy.creature.actionPoints;
  return [...skills, planAttack(world, enemy, prey)].find(isAffordable);
}

/** To the nearest cell that has `goal` within `range` and in a clear line, or else as near to it as can be. */
function route(world: World, enemy: Being, goal: Cell, range: number): Cell[] {
  const ground = { map: world.map, blocked: blockedCells(world.map, world.entities) };
  let best: Reached | undefined;
  for (const cell of spread(ground, enemy, MAX_PATH)) {
    if (distance(cell, goal) <= range && hasLine(world, cell, goal)) return pathTo(cell);
    if (!best || distance(cell, goal) < distance(best, goal)) best = cell;
  }
  return best ? pathTo(best) : [];
}

function follow(play: Play, enemy: Being, path: readonly Cell[], afterStep: () => boolean): number {
  const taken = walk(play, enemy, path.slice(0, enemy.creature.actionPoints), afterStep);
  enemy.creature.actionPoints -= taken;
  return taken;
}

/** Whether it did anything. */
function hunt(play: Play, enemy: Being, prey: Being): boolean {
  const { world } = play;
  const { creature } = enemy;
  creature.lastSighting = cellOf(prey);
  const deed = chooseDeed(world, enemy, prey);
  if (deed) {
    creature.actionPoints -= deed.cost;
    deed.perform(play);
    return true;
  }
  if (creature.actionPoints === 0) return false;
  const range = Math.min(attackRange(world, creature), sightOf(world, enemy));
  return follow(play, enemy, route(world, enemy, prey, range), () => true) > 0;
}

/** Whether it did anything. */
function search(play: Play, enemy: Being, characters: readonly Being[]): boolean {
  const { world } = play;
  const { creature } = enemy;
  if (!creature.lastSighting || creature.actionPoints === 0) return false;
  const path = route(world, enemy, creature.lastSighting, 0);
  const taken = follow(play, enemy, path, () => !preyOf(world, enemy, characters));
  if (taken === path.length) creature.lastSighting = null;
  return taken > 0;
}

export function playEnemyTurn(play: Play, enemy: Being): void {
  for (let deeds = 0; deeds < MAX_DEEDS_IN_TURN; deeds++) {
    const characters = standingParty(play.world);
    if (characters.length === 0) return;
    const prey = preyOf(play.world, enemy, characters);
    if (!(prey ? hunt(play, enemy, prey) : search(play, enemy, characters))) return;
  }
}
