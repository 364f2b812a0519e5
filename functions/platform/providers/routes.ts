import { onlyNewHeaders, wantsOnlyNew } from '../../shared/http/etags.ts';
import { pageOf } from '../../shared/http/paging.ts';
import { route } from '../route.ts';
import { listProviders, putProvider, readProvider, turnOffProvider } from './queries.ts';
import { provider, providerPath, providerQuery, providerSettings, shownProvider } from './schemas.ts';

export const providerRoutes = [
  route({
    id: 'putProvider',
    method: 'put',
    path: '/v1/providers/{name}',
    summary: 'Turn a sign-in provider on, or change it',
    description:
      "An ID token's signature, issuer, audience and expiry are checked, with 30 seconds allowed for " +
      'clocks. A token that also names another app needs one of your `audiences` as its `azp`. The ' +
      "issuer's keys are found by discovery and kept for 10 minutes, or until a token names an " +
      "unknown one. With Steam's `identity`, tickets made for other services are refused.",
    access: ['admin'],
    request: { params: providerPath, headers: onlyNewHeaders, body: providerSettings },
    status: 200,
    response: shownProvider,
    errors: ['provider_in_use', 'provider_exists'],
    async handle({ params, headers, body }, { database }) {
      await putProvider(database, params.name, body, wantsOnlyNew(headers));
      return shownProvider.parse({ ...params, ...body });
    },
  }),
  route({
    id: 'listProviders',
    method: 'get',
    path: '/v1/providers',
    summary: 'List the providers that are turned on',
    access: ['public'],
    request: { query: providerQuery },
    status: 200,
    response: pageOf(provider),
    handle: ({ query }, { database }) => listProviders(database, query),
  }),
  route({
    id: 'getProvider',
    method: 'get',
    path: '/v1/providers/{name}',
    summary: "Read a provider's settings, without its secret",
    access: ['support'],
    request: { params: providerPath },
    status: 200,
    response: shownProvider,
    errors: ['provider_not_found'],
    async handle({ params }, { database }) {
      const { settings } = await readProvider(database, params.name);
      return shownProvider.parse({ ...params, ...settings });
    },
  }),
  route({
    id: 'deleteProvider',
    method: 'delete',
    path: '/v1/providers/{name}',
    summary: 'Turn a provider off, and forget its secret',
    description:
      'Its identities are kept, and work again when it is turned back on. Meanwhile, a player with ' +
      'no other way in cannot sign in.',
    access: ['admin'],
    request: { params: providerPath },
    status: 204,
    errors: ['provider_not_found'],
    handle: ({ params }, { database }) => turnOffProvider(database, params.name),
  }),
];
