import { IconBook2, IconSwords } from '@tabler/icons-react';
import type { Screen } from '../app/screen.ts';

export const rpgScreens: Screen[] = [
  {
    path: '/rpg/campaigns',
    needs: 'GET /v1/rpg/campaigns',
    navigation: { label: 'Campaigns', icon: IconBook2, group: 'RPG' },
    load: async () => (await import('./campaigns/campaigns.tsx')).Campaigns,
  },
  {
    path: '/rpg/campaigns/upload',
    needs: 'POST /v1/rpg/campaigns',
    load: async () => (await import('./campaigns/upload.tsx')).Upload,
  },
  {
    path: '/rpg/campaigns/$id',
    needs: 'GET /v1/rpg/campaigns/{id}',
    load: async () => (await import('./campaigns/campaign.tsx')).Campaign,
  },
  {
    path: '/rpg/games',
    needs: 'GET /v1/rpg/games',
    navigation: { label: 'RPG games', icon: IconSwords, group: 'RPG' },
    load: async () => (await import('./games/games.tsx')).Games,
  },
  {
    path: '/rpg/games/$id',
    needs: 'GET /v1/rpg/games/{id}',
    load: async () => (await import('./games/game.tsx')).Game,
  },
];
