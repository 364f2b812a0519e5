export const GAME_STATES = ['lobby', 'starting', 'active', 'inactive', 'finished'] as const;
export const ENDINGS = ['victory', 'defeat', 'stopped'] as const;
export const ROLES = ['player', 'enemy', 'merchant', 'npc'] as const;
export const SLOTS = ['helmet', 'chest', 'legArmor', 'boots', 'leftHand', 'rightHand', 'accessory'] as const;
export const FITS = ['helmet', 'chest', 'legArmor', 'boots', 'hand', 'twoHands', 'accessory'] as const;
export const EFFECTS = ['heal', 'harm', 'energize', 'stun'] as const;
export const ATTACK_ATTRIBUTES = ['strength', 'dexterity', 'intelligence'] as const;
export const EVENT_STATUSES = ['available', 'not_available'] as const;
export const DIALOG_STATUSES = ['available', 'not_available', 'used'] as const;
export const ATTRIBUTES = [
  'hp',
  'strength',
  'dexterity',
  'intelligence',
  'charisma',
  'perception',
  'initiative',
  'actionPoints',
] as const;

export const OBJECT_KINDS = ['door', 'chest'] as const;
export const CHECK_ATTRIBUTES = ['strength', 'dexterity', 'intelligence', 'charisma', 'perception'] as const;
/** Each would change the turns of a bot written for the first release, so a campaign or a game must ask for it. */
export const RULES = [
  'freeWalking',
  'passFriends',
  'autoEndTurn',
  'lateJoining',
  'revival',
  'sharedKnowledge',
  'scaleEnemies',
] as const;

export const WALL = '#';
export const FLOOR = '.';
/** In a map as a character knows it, a cell that it has not explored. */
export const UNKNOWN = ' ';

export type Slot = (typeof SLOTS)[number];
export type Effect = (typeof EFFECTS)[number];
export type Attributes = Record<(typeof ATTRIBUTES)[number], number>;

export type Rules = Partial<Record<(typeof RULES)[number], boolean>>;

export interface Cell {
  x: number;
  y: number;
}

/** Its attributes are added to those of whoever wears it. */
export interface Item extends Attributes {
  id: number;
  name: string;
  sprite: string | null;
  /** Null if it cannot be worn. */
  fits: (typeof FITS)[number] | null;
  /** The sides of a weapon's damage die, or 0. */
  damage: number;
  armor: number;
  /** How far a weapon or an effect reaches. */
  range: number;
  /** What using one up does. */
  effect: Effect | null;
  power: number;
  basePrice: number;
  description?: string | null;
  /** Such as `1d8+2`. These are rolled in place of `damage` and `power`. */
  damageDice?: string | null;
  powerDice?: string | null;
}

export interface Skill {
  id: number;
  name: string;
  effect: Effect;
  power: number;
  range: number;
  /** In action points. */
  cost: number;
  /** The rounds that it must rest after the one in which it is used. */
  cooldown: number;
  powerDice?: string | null;
}

export interface Player {
  discordId: string;
  /** A character whose user has left is off the map, and takes no turns. */
  present: boolean;
  class: string;
  race: string;
  alignment: string;
  backstory: string;
  /** The cells that it has ever seen: a bit for each, in base64. */
  explored: string;
}

export const NOTHING_WORN: Readonly<Record<Slot, null>> = {
  helmet: null,
  chest: null,
  legArmor: null,
  boots: null,
  leftHand: null,
  rightHand: null,
  accessory: null,
};

export interface Creature {
  role: (typeof ROLES)[number];
  level: number;
  experience: number;
  /** Before worn items. Here `hp` and `actionPoints` are the maxima. */
  attributes: Attributes;
  attackAttribute: (typeof ATTACK_ATTRIBUTES)[number];
  /** At 0 it is dead: it blocks nothing, and can be looted. */
  hp: number;
  actionPoints: number;
  /** Action points that its next turn will lack. */
  stun: number;
  money: number;
  /** Where an enemy last saw a player. */
  lastSighting: Cell | null;
  /** By ascending item id, without empty stacks. What is worn is not in the pack. */
  pack: { itemId: number; amount: number }[];
  /** A two-handed item is in the right hand, and the left is then empty. */
  equipment: Record<Slot, number | null>;
  player: Player | null;
}

/** The ids of what becomes available. */
export interface Unlocks {
  events: number[];
  dialogs: number[];
}

/** Passed if a d20 plus the attribute comes to the difficulty. */
export interface Check {
  attribute: (typeof CHECK_ATTRIBUTES)[number];
  difficulty: number;
}

export interface Goods {
  money: number;
  pack: { itemId: number; amount: number }[];
}

/** Flags are the story's memory. This holds while all of `when` are set, and none of `unless`. */
export interface Condition {
  when?: string[];
  unless?: string[];
}

/** What a choice does to the character who made it, and to the story. */
export interface Result {
  content: string;
  damage?: string;
  healing?: string;
  gives?: Goods;
  sets?: string[];
  /** The speaker's role from now on. */
  becomes?: 'enemy' | 'merchant' | 'npc';
  wins?: boolean;
}

export interface Choice extends Condition {
  label: string;
  /** Paid whether or not the check is passed. */
  price?: Goods;
  check?: Check;
  success: Result;
  failure?: Result;
}

/** Any one of these opens it. */
interface Lock {
  keyId?: number;
  flag?: string;
  check?: Check;
  /** The marks of the characters who have failed the check. Each has one try. */
  failedBy?: number[];
}

export interface Entity extends Cell {
  id: number;
  name: string;
  sprite: string | null;
  solid: boolean;
  /** By ascending skill id. */
  skills: { skillId: number; readyInRound: number }[];
  /** At its death. */
  unlocks: Unlocks;
  creature: Creature | null;
  /** Its letter, as a number from 0. See `names.ts`. */
  mark?: number;
  description?: string;
  /** The flags that its death or its opening sets. */
  sets?: string[];
  kind?: (typeof OBJECT_KINDS)[number];
  open?: boolean;
  lock?: Lock;
  contents?: Goods;
}

export interface GameEvent extends Cell, Condition {
  id: number;
  range: number;
  status: (typeof EVENT_STATUSES)[number];
  /** One that has fired is not unlocked again. */
  fired: boolean;
  content: string;
  unlocks: Unlocks;
  wins: boolean;
  sets?: string[];
  /** It hurts whoever sets it off. `difficulty` is that of noticing it, and of disarming it. */
  trap?: { damage: string; difficulty: number; noticed?: boolean };
}

export interface Dialog extends Condition {
  id: number;
  speakerId: number;
  /** Null for whichever player comes first. */
  listenerId: number | null;
  content: string;
  status: (typeof DIALOG_STATUSES)[number];
  sets?: string[];
  choices?: Choice[];
  /** It has been spoken, and waits for one of its choices. */
  asked?: boolean;
  unlocks: Unlocks;
}

/** What a campaign sets out. Each list is in order of creation, and what is not yet stored has a negative id. */
export interface Scene {
  /** Rows of WALL and FLOOR, all of one length. */
  map: string[];
  /** Characters arrive on the nearest free cell. */
  start: Cell;
  entities: Entity[];
  events: GameEvent[];
  dialogs: Dialog[];
  /** At least those that its entities hold. */
  items: ReadonlyMap<number, Item>;
  skills: ReadonlyMap<number, Skill>;
  /** A game that the first release started has none. */
  rules?: Rules;
  opening?: string;
  /** Those that are set. */
  flags?: string[];
  /** The size of party that the enemies' hit points now suit. 1 if absent. */
  scaledFor?: number;
}

/** All that the rules read and write. A rule returns a new world, and leaves the one that it was given alone. */
export interface World extends Scene {
  state: (typeof GAME_STATES)[number];
  ending: (typeof ENDINGS)[number] | null;
  /** The dice: a roll follows from the seed and the number of rolls before it. */
  seed: string;
  rolls: number;
  /** 0 until play begins. */
  round: number;
  /** The entity ids of this round's turns that are still to finish, the current one first. */
  turns: number[];
}
