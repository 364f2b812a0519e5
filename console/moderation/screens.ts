import { IconFlag, IconGavel, IconHistory } from '@tabler/icons-react';
import { lazily, type Screen } from '../app/screen.ts';

export const moderationScreens: Screen[] = [
  {
    path: '/reports',
    needs: 'GET /v1/reports',
    navigation: { label: 'Reports', icon: IconFlag, group: 'Players' },
    load: lazily('Reports'),
  },
  {
    path: '/reports/$id',
    needs: 'GET /v1/reports/{id}',
    load: lazily('ReportPage'),
  },
  {
    path: '/disputes',
    needs: 'GET /v1/disputes',
    navigation: { label: 'Disputes', icon: IconGavel, group: 'Players' },
    load: lazily('Disputes'),
  },
  {
    path: '/audit',
    needs: 'GET /v1/audit',
    navigation: { label: 'Audit log', icon: IconHistory, group: 'Players' },
    load: lazily('Audit'),
  },
];
