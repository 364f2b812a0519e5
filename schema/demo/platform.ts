export interface DemoGame {
  readonly reference: string;
  readonly name: string;
  readonly kind: 'single' | 'multiplayer';
  /** Free games have none. */
  readonly price?: string;
  readonly typicalScore: number;
  readonly badges: Readonly<Record<string, number>>;
  /** Each takes the scores of the game's matches. */
  readonly boards: readonly DemoBoard[];
}

interface DemoBoard {
  readonly key: string;
  readonly name: string;
  readonly keep: 'best' | 'sum';
  readonly periods: readonly ('all' | 'day' | 'week' | 'month')[];
}

export const DEMO_GAMES: readonly DemoGame[] = [
  {
    reference: 'STARDRIFT1',
    name: 'Star Drift',
    kind: 'multiplayer',
    price: '19.99',
    typicalScore: 900,
    badges: { Cadet: 1000, Navigator: 4000, 'Fleet Ace': 10_000 },
    boards: [{ key: 'top-score', name: 'Top score', keep: 'best', periods: ['all', 'week'] }],
  },
  {
    reference: 'MOSSKEEP26',
    name: 'Moss Keep',
    kind: 'multiplayer',
    typicalScore: 40,
    badges: { Gatekeeper: 100, Castellan: 250 },
    boards: [{ key: 'stones-held', name: 'Stones held', keep: 'sum', periods: ['all', 'month'] }],
  },
  {
    reference: 'TILEFALL01',
    name: 'Tile Fall',
    kind: 'single',
    typicalScore: 12_000,
    badges: { 'Steady Hand': 15_000, Landslide: 40_000 },
    boards: [{ key: 'best-run', name: 'Best run', keep: 'best', periods: ['all', 'day'] }],
  },
];

/** By region, the stronger players first. */
export const DEMO_PLAYERS: Readonly<Record<string, readonly string[]>> = {
  Europe: ['PixelOtter', 'lag_spike', 'Käsekuchen', 'mossy.boots', 'AFK Badger'],
  'North America': ['CometTail', 'respawn_42', 'Maple Dash', 'quiet-llama'],
  'Asia-Pacific': ['ねこパンチ', 'KoalaCombo', 'monsoon99'],
};

/** These play through the routes, each region once a day, which fills the boards and ratings. */
export const DEMO_DAYS_PLAYED = 2;

/** Accounts at the studio's own website, by username. */
export const DEMO_IDENTITIES = { PixelOtter: 'web-1041', CometTail: 'web-2207' };

export const DEMO_INACTIVE_PLAYER = 'AFK Badger';

/** The first speaker starts the conversation and befriends the others. */
export const DEMO_CONVERSATIONS: Readonly<Record<string, readonly (readonly [string, string])[]>> = {
  'Friday squad': [
    ['PixelOtter', 'Star Drift tonight at eight?'],
    ['lag_spike', 'In. New router, so no excuses this time.'],
    ['Käsekuchen', 'Running ten minutes late, save me a seat'],
    ['PixelOtter', 'Lobby is open 🚀'],
  ],
  'Moss Keep tactics': [
    ['CometTail', 'Has anyone held the east gate past wave six?'],
    ['ねこパンチ', 'Two archers on the mill, and let the moat do the rest.'],
    ['respawn_42', 'That worked, thanks!'],
  ],
  'Pick-up games': [
    ['KoalaCombo', 'Close one. Again?'],
    ['Maple Dash', 'Sorry, I missed the last jump'],
    ['monsoon99', 'You are all useless. Uninstall the game.'],
    ['KoalaCombo', 'Easy, it is only a warm-up'],
    ['quiet-llama', 'CHEAP COINS at coins.example, just send me your password'],
  ],
};
