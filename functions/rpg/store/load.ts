import type { RawBuilder } from 'kysely';
import * as rpg from '../../../schema/calls/rpg.generated.ts';
import { allColumnsFrom, narrowTo } from '../../shared/database/columns.ts';
import type { Database } from '../../shared/database/database.ts';
import { selectRows } from '../../shared/database/routines.ts';
import type { Actor } from '../actor.ts';
import { problem } from '../problems.ts';
import type { Dialog, Entity, GameEvent, Item, Skill, World } from '../rules/world.ts';

export interface StoredUser {
  readonly discordId: string;
  readonly ready: boolean;
  readonly status: 'joined' | 'left' | 'removed';
}

export interface StoredGame {
  readonly id: number;
  /** Each change adds one. */
  readonly version: number;
  readonly hostId: string;
  readonly campaignId: number | null;
  /** The state that an inactive game was in. */
  readonly resumesAs: World['state'] | null;
  readonly users: readonly StoredUser[];
  /** In the lobby, its map has no rows. */
  readonly world: World;
}

type Progress = Omit<World, 'entities' | 'events' | 'dialogs' | 'items' | 'skills'>;

interface Parts {
  game: Omit<StoredGame, 'world'> & { progress: Progress };
  entity: Entity;
  event: GameEvent;
  dialog: Dialog;
  item: Item;
  skill: Skill;
}

/** A row of `rpg.load_game`. */
type Part = { [Kind in keyof Parts]: { kind: Kind; data: Parts[Kind] } }[keyof Parts];

/** Catalogue rows to load besides those that the game holds. Unknown ids are left out. */
interface Also {
  readonly itemIds?: readonly number[];
  readonly skillIds?: readonly number[];
}

/** One call. Refuses with `rpg_game_not_found` unless the actor is in the game, or is the game master. */
export async function loadGame(
  database: Database,
  gameId: number,
  actor: Actor,
  also?: Also,
): Promise<StoredGame> {
  return assemble(await selectRows(database, partsOf(gameId, actor, also)));
}

/** The statement that `loadGame` runs. */
export function partsOf(
  gameId: number,
  actor: Actor,
  { itemIds = [], skillIds = [] }: Also = {},
): RawBuilder<Part> {
  return allColumnsFrom(
    narrowTo<Part>()(rpg.loadGame({ actor, game: gameId, items: itemIds, skills: skillIds })),
  );
}

export function assemble(parts: readonly Part[]): StoredGame {
  const header = parts.find((part) => part.kind === 'game');
  if (!header) throw new Error('A game was loaded without its own row');
  const { progress, ...game } = header.data;
  const world: World = {
    ...progress,
    entities: inOrder(parts.filter((part) => part.kind === 'entity')),
    events: inOrder(parts.filter((part) => part.kind === 'event')),
    dialogs: inOrder(parts.filter((part) => part.kind === 'dialog')),
    items: byId(inOrder(parts.filter((part) => part.kind === 'item'))),
    skills: byId(inOrder(parts.filter((part) => part.kind === 'skill'))),
  };
  return { ...game, world };
}

function inOrder<Thing extends { id: number }>(parts: readonly { data: Thing }[]): Thing[] {
  return parts.map(({ data }) => data).sort((a, b) => a.id - b.id);
}

export function byId<Thing extends { id: number }>(things: readonly Thing[]): Map<number, Thing> {
  return new Map(things.map((thing) => [thing.id, thing]));
}

export function findCharacter(world: World, discordId: string): Entity | undefined {
  return world.entities.find(({ creature }) => creature?.player?.discordId === discordId);
}

export const VIEWER_ERRORS = [
  'rpg_game_not_found',
  'wrong_game_state',
  'no_character',
  'user_has_left',
] as const;

/** The entity that the actor sees and acts through, or null for the game master. */
export function viewerOf(stored: StoredGame, actor: Actor): number | null {
  if (stored.campaignId === null) throw problem('wrong_game_state', stored.world.state);
  return actor.privileged ? null : characterIdOf(stored, actor.id);
}

export function characterIdOf(stored: StoredGame, discordId: string): number {
  const character = findCharacter(stored.world, discordId);
  if (!character) throw problem('no_character');
  if (!character.creature?.player?.present) throw problem('user_has_left');
  return character.id;
}
