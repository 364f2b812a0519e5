import { IconUsers } from '@tabler/icons-react';
import type { Screen } from '../app/screen.ts';

export const playerScreens: Screen[] = [
  {
    path: '/players',
    needs: 'GET /v1/players/{id}',
    navigation: { label: 'Players', icon: IconUsers, group: 'Players' },
    load: async () => (await import('./players.tsx')).Players,
  },
  {
    path: '/players/$id',
    needs: 'GET /v1/players/{id}/sanctions',
    load: async () => (await import('./player.tsx')).PlayerPage,
  },
];
