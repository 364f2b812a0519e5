import { answerOf, idempotent, type Schemas } from '../../client/client.ts';
import type { Noun, Verb } from './noun.ts';
import { type Columns, time } from './table.ts';
import { oneOf, optional, positive, words, wrongUsage } from './values.ts';
import type { VerbContext } from './verb-context.ts';

type Webhook = Schemas['Webhook'];
type EventName = Schemas['WebhookEvent']['type'];

const STATES = ['pending', 'delivered', 'failed'] as const;

const COLUMNS: Columns<Webhook> = {
  Id: (webhook) => webhook.id,
  URL: (webhook) => webhook.url,
  State: ({ paused, failing }) => (paused ? 'paused' : failing ? 'failing' : 'active'),
  Types: (webhook) => webhook.types.join(', '),
};
const DETAILS: Columns<Webhook> = {
  ...COLUMNS,
  'Failing since': (webhook) => time(webhook.failingSince),
  'Last error': (webhook) => webhook.lastError,
  Created: (webhook) => time(webhook.createdAt),
};
const REVEALED: Columns<Schemas['RevealedWebhook']> = { ...COLUMNS, Secret: ({ secret }) => secret };

const DELIVERY: Columns<Schemas['DeliveryStatus']> = {
  Id: (delivery) => delivery.id,
  Type: (delivery) => delivery.type,
  Created: (delivery) => time(delivery.createdAt),
  State: (delivery) => delivery.state,
  Attempts: (delivery) => delivery.attempts,
  Next: (delivery) => time(delivery.nextAttemptAt),
  Outcome: (delivery) => delivery.lastError ?? delivery.lastStatus,
};

const SHOWN_ONCE = 'Store the secret now: it cannot be shown again.';

function paramsOf(id: string): { path: { id: number } } {
  return { path: { id: positive(id, 'The webhook id') } };
}

async function typesOf(text: string): Promise<EventName[]> {
  // Too much to load for every command.
  const { platform } = await import('../../functions/platform/module.ts');
  const choices = (platform.events ?? []).map(({ type }) => type).sort();
  const isKnown = (type: string): type is EventName => choices.includes(type);
  return words(text.toLowerCase()).map((type) => {
    if (isKnown(type)) return type;
    throw wrongUsage(`There is no type ${JSON.stringify(type)}. The choices are ${choices.join(', ')}.`);
  });
}

function setPaused(name: string, paused: boolean, summary: string): Verb {
  return {
    usage: `${name} <id>`,
    summary,
    example: '1',
    async run({ api, show }, id) {
      show(
        DETAILS,
        await answerOf(api.PATCH('/v1/webhooks/{id}', { params: paramsOf(id), body: { paused } })),
      );
    },
  };
}

export const webhooks: Noun = {
  name: 'webhooks',
  summary: 'events that are posted to your server',
  verbs: [
    {
      usage: 'create <url> <types...>',
      summary: 'make a webhook, and show its secret once',
      example: 'https://example.com/gameon match.finished player.erased --paused',
      options: { '--paused': 'keep its events, and send none until it is resumed' },
      async run({ api, options, show, note }: VerbContext<{ paused?: boolean }>, url, ...types) {
        const body = { url, types: await typesOf(types.join()), paused: options.paused };
        show(REVEALED, await answerOf(api.POST('/v1/webhooks', { params: { header: idempotent() }, body })));
        note(SHOWN_ONCE);
      },
    },
    {
      usage: 'list',
      summary: 'list webhooks, and whether they are failing',
      example: '',
      kind: 'list',
      run: ({ api, list }) => list(COLUMNS, (query) => api.GET('/v1/webhooks', { params: { query } })),
    },
    {
      usage: 'show <id>',
      summary: 'show a webhook, with its last error',
      example: '1',
      async run({ api, show }, id) {
        show(DETAILS, await answerOf(api.GET('/v1/webhooks/{id}', { params: paramsOf(id) })));
      },
    },
    {
      usage: 'update <id>',
      summary: 'change its URL or its types',
      example: '1 --types report.created,player.erased',
      options: { '--to <url>': 'where to post', '--types <types>': 'all that it gets, with commas between' },
      async run({ api, options, show }: VerbContext<{ to?: string; types?: string }>, id) {
        if ((options.to ?? options.types) === undefined) throw wrongUsage('Give --to or --types.');
        const body = { url: options.to, types: await optional(typesOf, options.types) };
        show(DETAILS, await answerOf(api.PATCH('/v1/webhooks/{id}', { params: paramsOf(id), body })));
      },
    },
    setPaused('pause', true, 'keep its events, and send none'),
    setPaused('resume', false, 'send what has been kept, and go on'),
    {
      usage: 'rotate <id>',
      summary: 'replace its secret; the old one signs too for 24 hours',
      example: '1',
      async run({ api, show, note }, id) {
        const params = { ...paramsOf(id), header: idempotent() };
        show(REVEALED, await answerOf(api.POST('/v1/webhooks/{id}/secret', { params })));
        note(SHOWN_ONCE);
      },
    },
    {
      usage: 'test <id>',
      summary: 'send it a webhook.test event',
      example: '1',
      async run({ api, show, note }, id) {
        const params = { ...paramsOf(id), header: idempotent() };
        show(DELIVERY, await answerOf(api.POST('/v1/webhooks/{id}/test', { params })));
        note(`See how it went with: gameon webhooks deliveries ${params.path.id}`);
      },
    },
    {
      usage: 'deliveries <id>',
      summary: 'list its deliveries, newest first',
      example: '1 --state pending',
      kind: 'list',
      options: { '--state <state>': STATES.join(', ') },
      async run({ api, options, list }: VerbContext<{ state?: string }>, id) {
        const state = optional((text) => oneOf(text, '--state', STATES), options.state);
        await list(DELIVERY, (page) =>
          api.GET('/v1/webhooks/{id}/deliveries', { params: { ...paramsOf(id), query: { ...page, state } } }),
        );
      },
    },
    {
      usage: 'retry <id> <delivery-id>',
      summary: 'send a delivery again now',
      example: '1 1',
      async run({ api, show }, id, deliveryId) {
        const path = { ...paramsOf(id).path, deliveryId: positive(deliveryId, 'The delivery id') };
        const params = { path, header: idempotent() };
        const retry = api.POST('/v1/webhooks/{id}/deliveries/{deliveryId}/retry', { params });
        show(DELIVERY, await answerOf(retry));
      },
    },
    {
      usage: 'delete <id>',
      summary: 'delete a webhook, with its deliveries',
      example: '1',
      kind: 'destroys',
      async run({ api, confirm, perform }, id) {
        const params = paramsOf(id);
        await confirm(`Delete webhook ${params.path.id}? What it has not been sent yet is lost.`);
        await perform(api.DELETE('/v1/webhooks/{id}', { params }), `Deleted webhook ${params.path.id}.`);
      },
    },
  ],
};
