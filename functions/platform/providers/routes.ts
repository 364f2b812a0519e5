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
    description: 'Its identities are kept, and work again when it is turned back on.',
    access: ['admin'],
    request: { params: providerPath },
    status: 204,
    errors: ['provider_not_found'],
    handle: ({ params }, { database }) => turnOffProvider(database, params.name),
  }),
];
