import { IconBook2, IconSwords } from '@tabler/icons-react';
import { lazily, type Screen } from '../app/screen.ts';

export const rpgScreens: Screen[] = [
  {
    path: '/rpg/campaigns',
    needs: 'GET /v1/rpg/campaigns',
    navigation: { label: 'Campaigns', icon: IconBook2, group: 'RPG' },
    load: lazily('Campaigns'),
  },
  {
    path: '/rpg/campaigns/upload',
    needs: 'POST /v1/rpg/campaigns',
    load: lazily('Upload'),
  },
  {
    path: '/rpg/campaigns/$id',
    needs: 'GET /v1/rpg/campaigns/{id}',
    load: lazily('Campaign'),
  },
  {
    path: '/rpg/games',
    needs: 'GET /v1/rpg/games',
    navigation: { label: 'RPG games', icon: IconSwords, group: 'RPG' },
    load: lazily('RpgGames'),
  },
  {
    path: '/rpg/games/$id',
    needs: 'GET /v1/rpg/games/{id}',
    load: lazily('RpgGame'),
  },
];
