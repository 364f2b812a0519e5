import { sql } from 'kysely';
import * as platform from '../../../schema/calls/platform.generated.ts';
import { fieldsFrom } from '../../shared/database/columns.ts';
import { once } from '../../shared/database/once.ts';
import { perform, selectRow } from '../../shared/database/routines.ts';
import type { EventType } from '../../shared/events/event-type.ts';
import { idPath } from '../../shared/http/fields.ts';
import { idempotencyHeaders, idempotencyOf } from '../../shared/http/idempotency.ts';
import { idPageQuery, pageOf } from '../../shared/http/paging.ts';
import { invalidRequest } from '../../shared/http/problem.ts';
import type { Route } from '../../shared/http/route.ts';
import { type PlatformDependencies, route } from '../route.ts';
import { looksPublic } from './addresses.ts';
import { deliveryRoutes } from './delivery-routes.ts';
import { listWebhooks, readWebhook } from './queries.ts';
import { MAX_WEBHOOKS, revealedWebhook, webhook, webhookBodies } from './schemas.ts';
import type { WebhookSettings } from './settings.ts';
import { generateWebhookSecret } from './signatures.ts';

export function webhookRoutes(events: readonly EventType[]): Route<PlatformDependencies>[] {
  const { newWebhook, webhookChange } = webhookBodies(events.map(({ type }) => type).sort());
  return [
    route({
      id: 'createWebhook',
      method: 'post',
      path: '/v1/webhooks',
      summary: 'Have events posted to your server',
      description:
        'Deliveries are signed with `secret`, as the Standard Webhooks specification says. There is ' +
        "no wildcard in `types`, so chat leaves only if you name `message.created`. The URL's " +
        'address is checked again at each connection, and neither the URL nor the secret is logged.',
      access: ['admin'],
      request: { headers: idempotencyHeaders, body: newWebhook },
      secretFields: ['url'],
      status: 201,
      response: revealedWebhook,
      errors: ['too_many_webhooks'],
      handle(request, { database, settings }) {
        requireAllowed(request.body.url, settings);
        const secret = generateWebhookSecret();
        const created = platform.createWebhook({ ...request.body, secret, most: MAX_WEBHOOKS });
        const revealed = fieldsFrom(revealedWebhook, created, { secret: sql<string>`${secret}::text` });
        return once(database, idempotencyOf('webhook', request), revealed);
      },
    }),
    route({
      id: 'listWebhooks',
      method: 'get',
      path: '/v1/webhooks',
      summary: 'List the webhooks',
      access: ['admin'],
      request: { query: idPageQuery },
      status: 200,
      response: pageOf(webhook),
      handle: ({ query }, { database }) => listWebhooks(database, query),
    }),
    route({
      id: 'getWebhook',
      method: 'get',
      path: '/v1/webhooks/{id}',
      summary: 'Read a webhook, and whether it is failing',
      access: ['admin'],
      request: { params: idPath },
      status: 200,
      response: webhook,
      errors: ['webhook_not_found'],
      handle: ({ params }, { database }) => readWebhook(database, params.id),
    }),
    route({
      id: 'updateWebhook',
      method: 'patch',
      path: '/v1/webhooks/{id}',
      summary: 'Change, pause or resume a webhook',
      description: 'After a new `url`, or when it is resumed, all that is pending is sent at once.',
      access: ['admin'],
      request: { params: idPath, body: webhookChange },
      secretFields: ['url'],
      status: 200,
      response: webhook,
      errors: ['webhook_not_found'],
      handle({ params, body: { url = null, types = null, paused = null } }, { database, settings }) {
        if (url !== null) requireAllowed(url, settings);
        const updated = platform.updateWebhook({ id: params.id, url, types, paused });
        return selectRow(database, fieldsFrom(webhook, updated));
      },
    }),
    route({
      id: 'rotateWebhookSecret',
      method: 'post',
      path: '/v1/webhooks/{id}/secret',
      summary: "Replace a webhook's secret",
      description:
        'For 24 hours, deliveries carry a second signature, made with the secret before it. If that ' +
        'one has leaked, have the receiver accept only the new one.',
      access: ['admin'],
      request: { params: idPath, headers: idempotencyHeaders },
      status: 200,
      response: revealedWebhook,
      errors: ['webhook_not_found'],
      handle(request, { database }) {
        const secret = generateWebhookSecret();
        const rotated = platform.rotateWebhookSecret({ id: request.params.id, secret });
        const revealed = fieldsFrom(revealedWebhook, rotated, { secret: sql<string>`${secret}::text` });
        return once(database, idempotencyOf('webhook secret', { ...request, body: null }), revealed);
      },
    }),
    ...deliveryRoutes,
    route({
      id: 'deleteWebhook',
      method: 'delete',
      path: '/v1/webhooks/{id}',
      summary: 'Delete a webhook, with its deliveries',
      access: ['admin'],
      request: { params: idPath },
      status: 204,
      errors: ['webhook_not_found'],
      handle: ({ params }, { database }) => perform(database, platform.deleteWebhook(params)),
    }),
  ];
}

function requireAllowed(url: string, { privateWebhooks }: WebhookSettings): void {
  if (privateWebhooks || looksPublic(new URL(url))) return;
  const message = 'must be https, with a public address, unless GAMEON_PRIVATE_WEBHOOKS is true';
  throw invalidRequest([{ path: 'url', message }]);
}
