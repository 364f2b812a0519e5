import { IconDeviceGamepad2 } from '@tabler/icons-react';
import type { Screen } from '../app/screen.ts';
import { matchesTab } from '../matches/screens.ts';

/** Those with a label are the tabs of a game's page, in this order. */
export const GAME_TABS: readonly (Screen & { readonly label?: string })[] = [
  { path: '/', label: 'Settings', load: async () => (await import('./settings.tsx')).Settings },
  { path: '/boards', label: 'Boards', load: async () => (await import('./boards.tsx')).Boards },
  { path: '/boards/$key', load: async () => (await import('./board.tsx')).Board },
  { path: '/seasons', label: 'Seasons', load: async () => (await import('./seasons.tsx')).Seasons },
  { path: '/resources', label: 'Resources', load: async () => (await import('./resources.tsx')).Resources },
  { path: '/offers', label: 'Offers', load: async () => (await import('./offers.tsx')).Offers },
  { path: '/badges', label: 'Badges', load: async () => (await import('./badges.tsx')).Badges },
  { path: '/config', label: 'Config', load: async () => (await import('./config.tsx')).Config },
  { ...matchesTab, label: 'Matches' },
];

export const gameScreens: Screen[] = [
  {
    path: '/games',
    needs: 'GET /v1/games',
    navigation: { label: 'Games', icon: IconDeviceGamepad2, group: 'Set-up' },
    load: async () => (await import('./games.tsx')).Games,
  },
  {
    path: '/games/$reference',
    needs: 'GET /v1/games/{reference}',
    load: async () => (await import('./game.tsx')).Game,
    children: GAME_TABS,
  },
];
