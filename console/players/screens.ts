import { IconUsers } from '@tabler/icons-react';
import { lazily, type Screen } from '../app/screen.ts';

export const playerScreens: Screen[] = [
  {
    path: '/players',
    needs: 'GET /v1/players/{id}',
    navigation: { label: 'Players', icon: IconUsers, group: 'Players' },
    load: lazily('Players'),
  },
  {
    path: '/players/$id',
    needs: 'GET /v1/players/{id}/sanctions',
    load: lazily('PlayerPage'),
  },
];
