import { capitalised } from '../capitalised.ts';
import { distance } from '../rules/grid.ts';
import { TERRAIN, type View } from '../rules/view-schema.ts';
import type { Cell } from '../rules/world.ts';
import type { Lettering } from './lettering.ts';
import { findSprite, guessSprite, type Sprite } from './sprites.ts';

type Seen = View['entities'][number];

/** In the order of the legend, each with the sprite that it has by default. */
const KINDS = {
  you: 'adventurer',
  player: 'adventurer',
  start: 'flag',
  exit: 'exit',
  enemy: 'monster',
  merchant: 'merchant',
  npc: 'person',
  trap: 'trap',
  'dead, with loot': 'loot',
  chest: 'chest',
  door: 'door',
  dead: 'bones',
  object: 'thing',
} as const satisfies Record<string, Sprite>;
export type Kind = keyof typeof KINDS;
const ORDER = Object.keys(KINDS);

/** A place that only the game master is shown. */
export interface Landmark extends Cell {
  readonly kind: 'start' | 'exit';
}

export interface Token extends Cell {
  readonly kind: Kind;
  readonly name: string;
  readonly sprite: Sprite;
  readonly id?: number;
  readonly letter?: string;
  /** Another has its name, so labels add its letter. */
  readonly isTwin?: boolean;
  readonly state?: Seen['state'];
  /** Of the living. */
  readonly health?: { readonly hp: number; readonly maxHp: number };
  readonly hasTurn?: boolean;
}

function kindOf({ id, creature, kind }: Seen, { character }: View): Kind {
  if (!creature) return kind ?? 'object';
  if (creature.hp === 0) return creature.lootable ? 'dead, with loot' : 'dead';
  return id === character?.id ? 'you' : creature.role;
}

function spriteOf({ sprite, name, state, creature }: Seen, kind: Kind, className?: string): Sprite {
  if (creature?.hp === 0) return KINDS[kind];
  const isNamedForItsLook = kind === 'object' || kind === 'enemy' || kind === 'npc';
  const guess = guessSprite(className ?? (isNamedForItsLook ? name : ''), creature !== null);
  const chosen = findSprite(sprite) ?? guess ?? KINDS[kind];
  if (state !== 'open') return chosen;
  if (kind === 'door') return 'open-door';
  return chosen === 'chest' ? 'open-chest' : chosen;
}

function tokenOf(entity: Seen, view: View, lettering: Lettering): Token {
  const { id, x, y, letter, state, creature } = entity;
  const kind = kindOf(entity, view);
  const className = view.party.find(({ entityId }) => entityId === id)?.class;
  const sprite = spriteOf(entity, kind, className);
  const standIn = lettering.name(className ?? '', capitalised(sprite));
  return {
    id,
    x,
    y,
    letter,
    state,
    kind,
    sprite,
    name: lettering.name(entity.name, standIn),
    isTwin: entity.label !== entity.name,
    health: creature && creature.hp > 0 ? creature : undefined,
    hasTurn: view.state === 'active' && !view.exploring && id === view.turn?.entityId,
  };
}

/** Those that matter most come first. */
export function tokensOf(view: View, landmarks: readonly Landmark[], lettering: Lettering): Token[] {
  const traps = view.traps
    .filter(({ x, y }) => view.terrain[y]?.[x] !== TERRAIN.unknown)
    .map(({ id, x, y }) => ({ id, x, y, kind: 'trap' as const }));
  const places = [...landmarks, ...traps].map(
    (place): Token => ({ ...place, name: capitalised(place.kind), sprite: KINDS[place.kind] }),
  );
  const gap = (token: Token): number => (view.character ? distance(view.character, token) : 0);
  return [...view.entities.map((entity) => tokenOf(entity, view, lettering)), ...places].sort(
    (a, b) => ORDER.indexOf(a.kind) - ORDER.indexOf(b.kind) || gap(a) - gap(b),
  );
}
