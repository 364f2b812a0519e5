import { type Cell, distance, type View } from './sight.ts';

export type Offer = View['actions' | 'moreActions'][number];

export function offersOf(view: View): Offer[] {
  return [...view.actions, ...view.moreActions];
}

/** A click on the map means one of these. Trade, gifts and equipment have their own lists. */
const BY_CLICK = ['attack', 'use_skill', 'use_item', 'loot', 'talk', 'open', 'close'];

/** What a click on a cell may mean. */
export function offersAt(view: View, cell: Cell): Offer[] {
  const { character, entities, traps } = view;
  const offers = offersOf(view);
  if (!character || offers.length === 0) return [];
  const here = entities.filter((entity) => distance(entity, cell) === 0);
  const found = offers.filter(({ body, group }) => {
    if (body.type === 'move') return group === 'move' && distance(body, cell) === 0;
    if (body.type === 'disarm')
      return traps.some((trap) => trap.id === body.trapId && distance(trap, cell) === 0);
    const targetId = 'targetId' in body ? body.targetId : undefined;
    return BY_CLICK.includes(body.type) && here.some(({ id }) => id === targetId);
  });
  const away = distance(character, cell);
  const obstacle = here.find(({ blocks }) => blocks);
  if (obstacle) return away > 1 ? [...found, ...approach(offers, cell, away, obstacle.label)] : found;
  if (found.length > 0 || away === 0) return found;
  // Walking freely goes further than the view lists. If it cannot be done, the refusal says why.
  return [
    { label: `Move to (${cell.x}, ${cell.y})`, cost: 0, group: 'move', body: { type: 'move', ...cell } },
  ];
}

/** The cheapest of the moves that end nearest to a cell. */
function approach(offers: readonly Offer[], cell: Cell, away: number, name: string): Offer[] {
  const [best] = offers
    .flatMap((offer) => (offer.body.type === 'move' ? { offer, left: distance(offer.body, cell) } : []))
    .filter(({ left }) => left < away)
    .sort((a, b) => a.left - b.left || a.offer.cost - b.offer.cost);
  return best ? [{ ...best.offer, label: `Go towards ${name}` }] : [];
}
