import { IconWorld } from '@tabler/icons-react';
import { lazily, type Screen } from '../app/screen.ts';

export const regionScreens: Screen[] = [
  {
    path: '/regions',
    needs: 'GET /v1/regions',
    navigation: { label: 'Regions', icon: IconWorld, group: 'Set-up' },
    load: lazily('Regions'),
  },
];
