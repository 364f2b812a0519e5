import { IconFingerprint, IconKey, IconWebhook } from '@tabler/icons-react';
import { lazily, type Screen } from '../app/screen.ts';

export const deploymentScreens: Screen[] = [
  {
    path: '/providers',
    needs: 'GET /v1/providers/{name}',
    navigation: { label: 'Providers', icon: IconFingerprint, group: 'Set-up' },
    load: lazily('Providers'),
  },
  {
    path: '/keys',
    needs: 'GET /v1/keys',
    navigation: { label: 'Keys', icon: IconKey, group: 'Set-up' },
    load: lazily('Keys'),
  },
  {
    path: '/webhooks',
    needs: 'GET /v1/webhooks',
    navigation: { label: 'Webhooks', icon: IconWebhook, group: 'Set-up' },
    load: lazily('Webhooks'),
  },
  {
    path: '/webhooks/$id',
    needs: 'GET /v1/webhooks/{id}',
    load: lazily('Webhook'),
  },
];
