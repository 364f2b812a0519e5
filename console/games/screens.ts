import { IconDeviceGamepad2 } from '@tabler/icons-react';
import { lazily, type Screen } from '../app/screen.ts';
import { matchesTab } from '../matches/screens.ts';

/** Those with a label are the tabs of a game's page, in this order. */
export const GAME_TABS: readonly (Screen & { readonly label?: string })[] = [
  { path: '/', label: 'Settings', load: lazily('Settings') },
  { path: '/boards', label: 'Boards', load: lazily('Boards') },
  { path: '/boards/$key', load: lazily('Board') },
  { path: '/seasons', label: 'Seasons', load: lazily('Seasons') },
  { path: '/resources', label: 'Resources', load: lazily('Resources') },
  { path: '/offers', label: 'Offers', load: lazily('Offers') },
  { path: '/badges', label: 'Badges', load: lazily('Badges') },
  { path: '/config', label: 'Config', load: lazily('Config') },
  { ...matchesTab, label: 'Matches' },
];

export const gameScreens: Screen[] = [
  {
    path: '/games',
    needs: 'GET /v1/games',
    navigation: { label: 'Games', icon: IconDeviceGamepad2, group: 'Set-up' },
    load: lazily('Games'),
  },
  {
    path: '/games/$reference',
    needs: 'GET /v1/games/{reference}',
    load: lazily('Game'),
    children: GAME_TABS,
  },
];
