import { inspect } from 'node:util';
import { expect, test } from 'vitest';
import { startApi } from '../../../support/api.ts';
import { ok, outcome } from '../../../support/http.ts';
import { platformFixtures } from '../../../support/platform.ts';
import { everythingStored } from '../auth/accounts.ts';
import { signIn, turnOn } from '../identities/guests.ts';
import { startSteam } from './stand-ins.ts';

const api = await startApi();
const make = await platformFixtures(api);
const steam = await startSteam();
await turnOn(api, 'steam', steam.settings);

// As JSON numbers, these two would be equal.
const [ADA, BO] = ['76561197960287930', '76561197960287931'];

test('a ticket signs in whoever plays, and not the owner of a shared game', async () => {
  const ada = await ok(signIn(api, 'steam', steam.ticketFor(ADA)));
  const bo = await ok(signIn(api, 'steam', steam.ticketFor(BO, { ownersteamid: ADA })));
  expect([ada.created, bo.created]).toEqual([true, true]);
  expect((await ok(make.server.get(`/v1/players?provider=steam&subject=${BO}`))).items).toEqual([bo.player]);

  const asCSharpPrintsIt = steam.ticketFor(ADA).toUpperCase().match(/../g).join('-');
  expect((await ok(signIn(api, 'steam', asCSharpPrintsIt))).player).toEqual(ada.player);
});

test('a ticket that is unknown, or for another app or service, is refused', async () => {
  for (const ticket of [
    '00ff',
    steam.ticketFor(ADA, { appId: 570 }),
    steam.ticketFor(ADA, { identity: 'shop' }),
  ])
    expect(await outcome(signIn(api, 'steam', ticket))).toBe('401 invalid_proof');
});

test('what cannot be a ticket is refused without asking Steam', async () => {
  steam.requests.length = 0;
  for (const ticket of ['abc', 'FAAAAA==', '00&appid=570', '00'.repeat(2561)])
    expect(await outcome(signIn(api, 'steam', ticket))).toBe('401 invalid_proof');
  expect(steam.requests).toEqual([]);
});

test('Steam failing gives 503 and makes no player, and the log has the cause without the key', async () => {
  const ticket = steam.ticketFor('76561197960287932');
  const faults = {
    'half an answer': (_, response) => response.write('{'),
    'rate limit': (_, response) => response.writeHead(429).end(),
    echo: (request, response) => response.end(request.url),
    'endless answer': (_, response) => response.end(' '.repeat(1_000_000)),
    'rounded id': (_, response) => response.end(`{"response":{"params":{"result":"OK","steamid":${ADA}}}}`),
  };
  for (const [name, fault] of Object.entries(faults)) {
    steam.fault = fault;
    const { status, body, headers } = await signIn(api, 'steam', ticket);
    expect([status, body.code, headers.get('retry-after')], name).toEqual([503, 'provider_unavailable', '5']);
  }
  steam.fault = undefined;
  expect(await ok(signIn(api, 'steam', ticket))).toMatchObject({ created: true });

  await turnOn(api, 'mistyped', { ...steam.settings, apiKey: 'a-mistyped-key' });
  expect(await outcome(signIn(api, 'mistyped', ticket))).toBe('503 provider_unavailable');
  const log = inspect(api.logs, { depth: 6, maxArrayLength: null });
  expect(log).toContain('answered 403');
  for (const secret of [steam.settings.apiKey, 'a-mistyped-key', ticket]) expect(log).not.toContain(secret);
});

test('the key is never shown, and is forgotten with its provider', async () => {
  const apiKey = 'a-key-to-forget';
  const answers = [
    await turnOn(api, 'brief', { ...steam.settings, apiKey }),
    await ok(api.admin.get('/v1/providers/brief')),
    await ok(api.admin.get('/v1/providers')),
    await ok(api.admin.get('/v1/audit')),
  ];
  expect(answers[0]).toEqual({
    name: 'brief',
    kind: 'steam',
    appId: 480,
    identity: 'gameon',
    endpoint: steam.url,
  });
  expect(JSON.stringify(answers)).not.toContain(apiKey);
  await ok(api.admin.delete('/v1/providers/brief'));
  expect(await everythingStored(api)).not.toContain(apiKey);
});

test.each([
  'http://steam.invalid',
  'http://127.0.0.1.invalid',
  'https://user:secret@steam.invalid',
  'https://steam.invalid/?key=1',
  'ftp://127.0.0.1',
  'steam.invalid',
])('%s is refused as an endpoint and as an issuer', async (address) => {
  const put = (body) => outcome(api.admin.put('/v1/providers/refused', body));
  expect(await put({ ...steam.settings, endpoint: address })).toBe('400 invalid_request');
  expect(await put({ kind: 'oidc', issuer: address, audiences: ['game'] })).toBe('400 invalid_request');
});
