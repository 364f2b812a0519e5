import { expect, test } from 'vitest';
import { signIn } from '../../functions/platform/identities/guests.ts';
import { startOidcProvider, startSteam } from '../../functions/platform/providers/stand-ins.ts';
import { ADMIN_KEY, startApi } from '../../support/api.ts';
import { ok } from '../../support/http.ts';
import { commandLineFor } from './run.ts';

const api = await startApi();
const [oidc, steam] = [await startOidcProvider(), await startSteam()];
const { gameon, json } = commandLineFor(api.url, ADMIN_KEY);
await json('regions create Europe');

const STEAM_ID = '76561197960287930';

test('providers are turned on, listed and turned off', async () => {
  await json('providers set Phone device');
  await json(`providers set id OIDC --issuer ${oidc.url} --audiences "game, launcher"`);
  const { apiKey } = steam.settings;
  const shown = await json(
    `providers set steam steam --app-id 480 --api-key ${apiKey} --endpoint ${steam.url}`,
  );
  expect(JSON.stringify(shown)).not.toContain(apiKey);
  await ok(signIn(api, 'id', await oidc.tokenWith({ aud: 'launcher' })));

  expect(await json('providers show ID')).toMatchObject({
    issuer: oidc.url,
    audiences: ['game', 'launcher'],
  });
  await json('providers delete phone --yes');
  expect(await json('providers list')).toEqual([
    { name: 'id', kind: 'oidc' },
    { name: 'steam', kind: 'steam' },
  ]);
});

test('an identity is linked, found, listed and unlinked', async () => {
  const { id } = await json('players create Ada ada@example.com Europe');
  await json(`identities link Ada steam ${STEAM_ID}`);
  expect((await ok(signIn(api, 'steam', steam.ticketFor(STEAM_ID)))).player.id).toBe(id);
  expect(await json(`identities find steam ${STEAM_ID}`)).toMatchObject({ id });
  expect(await json('identities list Ada')).toMatchObject([{ provider: 'steam', subject: STEAM_ID }]);
  await json('identities unlink Ada steam --yes');
  expect(await gameon(`identities find steam ${STEAM_ID}`)).toMatchObject({ code: 3 });
});

test.each([
  ['providers set id oidc', 'needs --issuer and --audiences'],
  ['providers set phone device --app-id 480', 'are for a steam provider'],
  ['identities unlink Ada .. --yes', "A provider's name"],
  ['identities link Ada steam STEAM_0:0:11101', 'must be a 64-bit Steam id'],
])('"%s" is told what is wrong', async (command, advice) => {
  expect((await gameon(command)).err).toContain(advice);
});
