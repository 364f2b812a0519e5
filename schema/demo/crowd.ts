// The players behind the demo's daily figures. Each count is exact, because the examples in /docs name the next ids.

export const CROWD_SIZE = 400;
export const CROWD_DAYS = 61;

export interface CrowdGame {
  readonly reference: string;
  /** How many of the crowd try it. */
  readonly players: number;
  /** The share of them who keep coming back. */
  readonly regulars: number;
  readonly matches: number;
  readonly buyers: number;
  /** By currency. */
  readonly prices: Readonly<Record<string, string>>;
}

/** The first must be bought, and the next two sell an extra. The runner has scores and saves, and no matches. */
export const CROWD_GAMES = [
  {
    reference: 'STARDRIFT1',
    players: 400,
    regulars: 0.16,
    matches: 500,
    buyers: 400,
    prices: { EUR: '18.99', USD: '19.99', JPY: '2800' },
  },
  {
    reference: 'MOSSKEEP26',
    players: 240,
    regulars: 0.12,
    matches: 200,
    buyers: 50,
    prices: { EUR: '4.99', USD: '4.99', JPY: '700' },
  },
  {
    reference: 'TILEFALL01',
    players: 160,
    regulars: 0.08,
    matches: 120,
    buyers: 30,
    prices: { EUR: '1.99', USD: '1.99', JPY: '300' },
  },
  { reference: 'DUSKRUNNER', players: 200, regulars: 0.06, matches: 0, buyers: 0, prices: {} },
] as const satisfies readonly CrowdGame[];

/** Players join these in turn. */
export const CROWD_REGIONS = [
  { region: 'Europe', currency: 'EUR' },
  { region: 'North America', currency: 'USD' },
  { region: 'Europe', currency: 'EUR' },
  { region: 'Asia-Pacific', currency: 'JPY' },
  { region: 'North America', currency: 'USD' },
] as const;

/** Each pair of a start and an end makes one handle. */
export const HANDLE_STARTS =
  'Turbo Sleepy Neon Rusty Cosmic Sneaky Frosty Mega Glitch Salty Lucky Shadow Tiny Hyper Retro Crispy Solar Dizzy Iron Velvet';
export const HANDLE_ENDS =
  'Waffle Gecko Noodle Yeti Pickle Falcon Toaster Moth Wombat Cactus Dumpling Kraken Pretzel Lynx Goblin Mango Rocket Newt Walrus Sprocket';
