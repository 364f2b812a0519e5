import type { ActionOf } from './actions.ts';
import { type Being, isCharacter } from './creatures.ts';
import { distance } from './grid.ts';
import { note } from './happenings.ts';
import { nameOf } from './names.ts';
import { addToPack, compareNames, packedItem, roomFor, roomForMoney } from './pack.ts';
import { type Plan, type Play, report } from './play.ts';
import type { Creature, Entity, Goods, Scene } from './world.ts';

const GIVE_COST = 1;

export function isEmpty(goods: Goods | undefined): boolean {
  return !goods || (goods.money === 0 && goods.pack.length === 0);
}

export function goodsInWords({ items }: Scene, { money, pack }: Goods): string {
  const stacks = pack
    .map(({ itemId, amount }) => ({ name: items.get(itemId)?.name ?? '', amount }))
    .sort(compareNames);
  return [
    ...(money > 0 ? [`${money} money`] : []),
    ...stacks.map(({ name, amount }) => `${amount} × ${name}`),
  ].join(', ');
}

export function canPay(scene: Scene, creature: Creature, { money, pack }: Goods): boolean {
  return (
    creature.money >= money && pack.every(({ itemId, amount }) => packedItem(scene, creature, itemId, amount))
  );
}

export function pay(creature: Creature, { money, pack }: Goods): void {
  creature.money -= money;
  for (const { itemId, amount } of pack) addToPack(creature, itemId, -amount);
}

/** What a full purse or stack cannot hold is lost. */
export function receive(play: Play, actor: Being, goods: Goods): void {
  if (isEmpty(goods)) return;
  const { creature } = actor;
  creature.money += Math.min(goods.money, roomForMoney(creature));
  for (const { itemId, amount } of goods.pack)
    addToPack(creature, itemId, Math.min(amount, roomFor(creature, itemId)));
  const text = `${nameOf(play.world, actor)} gets ${goodsInWords(play.world, goods)}.`;
  report(play, note('received', text, { actorId: actor.id }), actor);
}

export function planGive(
  scene: Scene,
  actor: Being,
  target: Entity,
  { itemId, amount = 1 }: ActionOf<'give'>,
): Plan {
  if (!isCharacter(target) || target === actor) return 'target_not_companion';
  if (target.creature.hp === 0) return 'target_dead';
  if (distance(actor, target) > 1) return 'target_out_of_range';
  const item = packedItem(scene, actor.creature, itemId, amount);
  if (!item) return 'item_not_in_pack';
  if (amount > roomFor(target.creature, itemId)) return 'too_much_to_carry';
  const gift = `${amount} × ${item.name} to ${nameOf(scene, target)}`;
  return {
    label: `Give ${gift}`,
    cost: GIVE_COST,
    perform(play) {
      addToPack(actor.creature, itemId, -amount);
      addToPack(target.creature, itemId, amount);
      const fields = { actorId: actor.id, targetId: target.id, itemId, amount };
      report(play, note('gave', `${nameOf(scene, actor)} gives ${gift}.`, fields), actor, target);
    },
  };
}
