import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { allColumnsFrom } from '../../../../functions/shared/database/columns.ts';
import { perform, selectRows } from '../../../../functions/shared/database/routines.ts';
import * as platform from '../../../../schema/calls/platform.generated.ts';
import { startApi, startInstance } from '../../../support/api.ts';
import { allItems, ok, outcome } from '../../../support/http.ts';
import { startSlowInstance } from '../../../support/overlap.ts';
import { platformFixtures } from '../../../support/platform.ts';
import { run } from '../../jobs/fixtures.ts';
import { PRIVATE, startReceiver, until, webhookFixtures } from './receivers.ts';

const api = await startApi(PRIVATE);
const make = await platformFixtures(api);
const slow = await startSlowInstance(api);
const { hook, pass, backlog } = webhookFixtures(api);

/** No other test leaves a timer running here that could take a delivery first. */
const quiet = await startApi(PRIVATE);

const send = ({ database } = api) => run(database, { only: ['webhooks'], privateWebhooks: true });
const lease = (database, token = randomUUID()) =>
  selectRows(database, allColumnsFrom(platform.leaseDeliveries({ lease: token, seconds: 60, most: 100 })));
const idsAt = ({ receiver }) => receiver.requests.map(({ headers }) => headers['webhook-id']).sort();

test('simultaneous runs and writes send each delivery exactly once', async () => {
  const webhooks = [await hook(['player.created']), await hook(['player.created'])];
  for (const webhook of webhooks) await backlog(webhook, 120);
  await Promise.all(Array.from({ length: 6 }, () => [send(), make.player()]).flat());
  for (const webhook of webhooks) {
    const deliveries = await webhook.tried(126);
    expect(idsAt(webhook)).toEqual(deliveries.map(({ messageId }) => messageId).sort());
  }
});

test('a lease that has yet to commit already keeps another run out', async () => {
  await backlog(await hook(['report.created']), 150);
  const first = async () => expect(await lease(slow.database)).toHaveLength(100);
  expect(await slow.overlap(first, () => lease(api.database))).toEqual([]);
  expect(await lease(api.database)).toEqual([]);
});

test('what a killed run had leased is sent when the lease ends, and its late report changes nothing', async () => {
  const webhook = await hook(['report.created']);
  await backlog(webhook, 3);
  const token = randomUUID();
  const leased = await lease(api.database, token);
  await send();
  expect(idsAt(webhook)).toEqual([]);
  await pass(61);
  await send();
  expect(idsAt(webhook)).toEqual(leased.map(({ messageId }) => messageId).sort());

  const attempts = leased.map(({ id }) => ({ id, status: 500, error: 'Late' }));
  await perform(api.database, platform.recordAttempts({ webhookId: webhook.id, lease: token, attempts }));
  expect(await webhook.deliveries()).toMatchObject(Array(3).fill({ state: 'delivered', attempts: 1 }));
});

test('an event or a retry that comes in during a batch is sent after it', async () => {
  const held = [];
  const webhook = await hook(['player.created'], (response) => held.push(response));
  const { id } = await ok(api.admin.post(`${webhook.path}/test`));
  await until(() => held.length === 1);
  await make.player();
  await ok(api.admin.post(`${webhook.path}/deliveries/${id}/retry`));
  await send();
  webhook.receiver.answer = 204;
  held[0].writeHead(500).end();
  expect(await webhook.tried(3)).toMatchObject(Array(2).fill({ state: 'delivered' }));
});

test('a server that stops in mid-attempt leaves the delivery due, and uncounted', async () => {
  const webhook = await webhookFixtures(quiet).hook(['report.created'], () => {});
  const stopping = await startInstance(quiet.database, PRIVATE);
  await ok(stopping.admin.post(`${webhook.path}/test`));
  await webhook.events(1);
  await stopping.close();
  webhook.receiver.answer = 204;
  await send(quiet);
  expect(await webhook.deliveries()).toMatchObject([{ state: 'delivered', attempts: 1 }]);
});

test('a write does not wait for a webhook that is being deleted', async () => {
  const webhook = await hook(['player.created'], 204, { paused: true });
  let made = false;
  const write = () => make.player().then(() => (made = true));
  await slow.overlap(slow.send('delete', webhook.path), write, () => expect(made).toBe(true));
});

test('simultaneous requests make no more than 20 webhooks', async () => {
  const body = { url: (await startReceiver()).url, types: ['report.created'] };
  const outcomes = await Promise.all(
    Array.from({ length: 24 }, () => outcome(api.admin.post('/v1/webhooks', body))),
  );
  expect(outcomes.filter((one) => one !== '201')).toEqual(Array(4).fill('409 too_many_webhooks'));
  expect(await allItems(api.admin, '/v1/webhooks')).toHaveLength(20);
});
