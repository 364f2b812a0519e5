import { IconFlag, IconGavel, IconHistory } from '@tabler/icons-react';
import type { Screen } from '../app/screen.ts';

export const moderationScreens: Screen[] = [
  {
    path: '/reports',
    needs: 'GET /v1/reports',
    navigation: { label: 'Reports', icon: IconFlag, group: 'Players' },
    load: async () => (await import('./reports.tsx')).Reports,
  },
  {
    path: '/reports/$id',
    needs: 'GET /v1/reports/{id}',
    load: async () => (await import('./report.tsx')).ReportPage,
  },
  {
    path: '/disputes',
    needs: 'GET /v1/disputes',
    navigation: { label: 'Disputes', icon: IconGavel, group: 'Players' },
    load: async () => (await import('./disputes.tsx')).Disputes,
  },
  {
    path: '/audit',
    needs: 'GET /v1/audit',
    navigation: { label: 'Audit log', icon: IconHistory, group: 'Players' },
    load: async () => (await import('./audit.tsx')).Audit,
  },
];
