import { blocks, coordinatesOf, distance, indexOf } from '../../rules/grid.ts';
import { pathTo, type Reached, spread } from '../../rules/paths.ts';
import type {
  Cell,
  Choice,
  Condition,
  Dialog,
  Entity,
  GameEvent,
  Scene,
  Unlocks,
} from '../../rules/world.ts';
import type { CampaignDocument } from '../document.ts';
import { layOut, type Path } from '../layout.ts';
import { ByName, nameKey } from '../names.ts';
import { BestCase } from './best-case.ts';
import { type Warnings, warn } from './warning.ts';

/** Something that the author meant to happen, and that never can. */
interface DeadEnd {
  readonly path: Path;
  readonly wins: boolean;
  /** Asked only of those that are told, since it searches the map. */
  explain(): string;
}

function startingItemIds({ classes, races }: CampaignDocument, { items }: Scene): number[] {
  const names = [
    ...[...Object.values(classes), ...Object.values(races)].flatMap(({ pack }) => Object.keys(pack)),
    ...Object.values(classes).flatMap(({ equipment }) =>
      Object.values(equipment).flatMap((name) => name ?? []),
    ),
  ];
  const ids = new ByName([...items.values()].map(({ name, id }) => [name, id]));
  return names.map((name) => ids.get(name));
}

function isWinning({ success, failure }: Choice): boolean {
  return Boolean(success.wins || failure?.wins);
}

class Explainer {
  private readonly scene: Scene;
  private readonly best: BestCase;
  private readonly names: ReadonlyMap<GameEvent | Dialog, string | undefined>;
  private readonly obstacles: ReadonlyMap<number, Entity>;
  private ways: Reached[] | undefined;

  constructor(scene: Scene, best: BestCase, names: ReadonlyMap<GameEvent | Dialog, string | undefined>) {
    this.scene = scene;
    this.best = best;
    this.names = names;
    const staying = scene.entities.filter((entity) => entity.kind === 'chest' || !best.happened.has(entity));
    const obstacles = staying.filter((entity) => blocks(entity) && !best.isEnemy(entity));
    this.obstacles = new Map(obstacles.map((entity) => [indexOf(scene.map, entity), entity]));
  }

  /** Ways through doors come first, because a shut door is a likelier cause than a barrel. */
  private findWays(): Reached[] {
    const { map, start } = this.scene;
    const fixed = [...this.obstacles].flatMap(([index, { kind }]) => (kind === 'door' ? [] : index));
    return [fixed, []].flatMap((blocked) => [...spread({ map, blocked: new Set(blocked) }, start)]);
  }

  way(target: Cell, range = 1): string {
    this.ways ??= this.findWays();
    const end = this.ways.find((cell) => distance(cell, target) <= range);
    const [obstacle] = (end ? pathTo(end) : []).flatMap(
      (cell) => this.obstacles.get(indexOf(this.scene.map, cell)) ?? [],
    );
    if (!obstacle) return `${coordinatesOf(target)} is walled off from the start`;
    const why = obstacle.lock ? `cannot be opened: ${this.lock(obstacle)}` : 'never moves aside';
    return `${coordinatesOf(target)} is behind "${obstacle.name}" at ${coordinatesOf(obstacle)}, which ${why}`;
  }

  lock({ lock }: Entity): string {
    const key = lock?.keyId === undefined ? undefined : this.scene.items.get(lock.keyId);
    const reasons = [
      key && `its key "${key.name}" cannot be had`,
      lock?.flag && `the flag "${lock.flag}" is never set`,
    ].filter(Boolean);
    return reasons.join(', and ') || 'its lock has no "key", "flag" or "check"';
  }

  condition({ when = [], unless = [] }: Condition): string | undefined {
    const both = when.find((flag) => unless.includes(flag));
    if (both) return `the flag "${both}" is in both "when" and "unless"`;
    const unset = when.find((flag) => !this.best.flags.has(flag));
    return unset && `it waits for the flag "${unset}", and nothing that sets it can happen first`;
  }

  locked(kind: keyof Unlocks, subject: GameEvent | Dialog): string | undefined {
    if (this.best.isUnlocked(kind, subject)) return undefined;
    const { entities, events, dialogs } = this.scene;
    const source = [...entities, ...events, ...dialogs].find(({ unlocks }) =>
      unlocks[kind].includes(subject.id),
    );
    if (!source) return 'it is "not_available", and nothing unlocks it';
    if (!('name' in source)) {
      return `it waits for "${this.names.get(source)}" to unlock it, and that can never happen first`;
    }
    const why = this.best.isEnemy(source) ? 'cannot be reached' : 'is not an enemy and so cannot be killed';
    return `it waits for the death of "${source.name}", who ${why}`;
  }

  price({ price }: Choice): string {
    const lacking = price?.pack.find(({ itemId }) => !this.best.itemIds.has(itemId));
    return `its price, "${lacking && this.scene.items.get(lacking.itemId)?.name}", cannot be had`;
  }
}

function* findDeadEnds(document: CampaignDocument, scene: Scene, best: BestCase): Generator<DeadEnd> {
  // A scene has no names for these, but keeps the document's order.
  const eventNames = new ByName(Object.keys(document.events).map((name) => [name, name]));
  const triggers = layOut(document).placements.filter(({ kind }) => kind === 'event');
  const dialogNames = Object.keys(document.dialogs);
  const names = new Map<GameEvent | Dialog, string | undefined>([
    ...scene.events.map((event, index) => [event, eventNames.find(triggers[index]?.name ?? '')] as const),
    ...scene.dialogs.map((dialog, index) => [dialog, dialogNames[index]] as const),
  ]);
  const why = new Explainer(scene, best, names);

  for (const event of scene.events.filter((each) => !best.happened.has(each))) {
    const reason = (): string | undefined =>
      best.approached.has(event)
        ? (why.locked('events', event) ?? why.condition(event))
        : why.way(event, event.range);
    yield {
      path: ['events', names.get(event) ?? ''],
      wins: event.wins,
      explain: () => `can never fire: ${reason()}`,
    };
  }
  for (const dialog of scene.dialogs) {
    const { choices = [], speakerId } = dialog;
    const path = ['dialogs', names.get(dialog) ?? ''];
    const speaker = scene.entities.find(({ id }) => id === speakerId);
    if (speaker && !best.happened.has(dialog)) {
      const reason = (): string => why.locked('dialogs', dialog) ?? why.condition(dialog) ?? why.way(speaker);
      yield { path, wins: choices.some(isWinning), explain: () => `can never be spoken: ${reason()}` };
      continue;
    }
    for (const [index, choice] of choices.entries()) {
      if (best.happened.has(choice)) continue;
      const explain = (): string => `can never be chosen: ${why.condition(choice) ?? why.price(choice)}`;
      yield { path: [...path, 'choices', index], wins: isWinning(choice), explain };
    }
  }
  // Scenery may well stand where nobody can go.
  for (const entity of scene.entities.filter(
    (each) => (each.creature || each.kind) && !best.happened.has(each),
  )) {
    const path = [entity.creature ? 'creatures' : 'objects', entity.name];
    if (!best.canReach(entity))
      yield { path, wins: false, explain: () => `cannot be reached: ${why.way(entity)}` };
    else if (entity.lock)
      yield { path, wins: false, explain: () => `can never be opened: ${why.lock(entity)}` };
  }
}

/** Whether the campaign can be won, and what in it can never be reached or happen. */
export function* deadEnds(document: CampaignDocument, scene: Scene): Warnings {
  const best = new BestCase(scene, startingItemIds(document, scene));
  const endings = [
    ...scene.events.filter(({ wins }) => wins),
    ...scene.dialogs.flatMap(({ choices = [] }) => choices.filter(isWinning)),
  ];
  if (endings.length === 0) {
    yield warn(
      'unwinnable',
      ['events'],
      'The campaign cannot be won: no event or choice has "wins" set to true',
    );
  }
  const canBeWon = endings.some((ending) => best.happened.has(ending));
  const found = [...findDeadEnds(document, scene, best)].sort((a, b) => Number(b.wins) - Number(a.wins));
  const told = new Set<string>();
  for (const { path, wins, explain } of found) {
    const subject = nameKey(path.join('.'));
    if (told.has(subject)) continue;
    told.add(subject);
    if (wins && !canBeWon) yield warn('unwinnable', path, `The campaign cannot be won, as this ${explain()}`);
    else yield warn('unreachable', path, explain());
  }
}
