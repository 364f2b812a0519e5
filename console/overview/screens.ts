import { IconChartLine } from '@tabler/icons-react';
import type { Screen } from '../app/screen.ts';

export const overviewScreens: Screen[] = [
  {
    path: '/',
    navigation: { label: 'Overview', icon: IconChartLine },
    load: async () => (await import('./overview.tsx')).Overview,
  },
];
