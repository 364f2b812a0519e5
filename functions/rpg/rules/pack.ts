import { LIMITS } from '../limits.ts';
import type { Creature, Item, Scene } from './world.ts';

export interface Stack {
  readonly item: Item;
  readonly amount: number;
}

function amountOf({ pack }: Creature, itemId: number): number {
  return pack.find((stack) => stack.itemId === itemId)?.amount ?? 0;
}

export function roomFor(creature: Creature, itemId: number): number {
  return Math.max(0, LIMITS.amount - amountOf(creature, itemId));
}

export function roomForMoney({ money }: Creature): number {
  return Math.max(0, LIMITS.amount - money);
}

/** A negative amount takes away. */
export function addToPack(creature: Creature, itemId: number, amount: number): void {
  const total = amountOf(creature, itemId) + amount;
  const pack = creature.pack.filter((stack) => stack.itemId !== itemId);
  if (total > 0) pack.push({ itemId, amount: total });
  creature.pack = pack.sort((a, b) => a.itemId - b.itemId);
}

export function packedItem(scene: Scene, creature: Creature, itemId: number, amount = 1): Item | undefined {
  return amountOf(creature, itemId) >= amount ? scene.items.get(itemId) : undefined;
}

/** The catalogue's ids differ between databases, so nothing that players notice is ordered by them. */
export function compareNames(a: { name: string }, b: { name: string }): number {
  return Number(a.name > b.name) - Number(a.name < b.name);
}

export function stacksOf({ items }: Scene, { pack }: Creature): Stack[] {
  return pack
    .flatMap(({ itemId, amount }) => {
      const item = items.get(itemId);
      return item ? [{ item, amount }] : [];
    })
    .sort((a, b) => compareNames(a.item, b.item));
}
