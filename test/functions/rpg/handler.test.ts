import { afterAll, expect, test } from 'vitest';
import { startApi } from '../../support/api.ts';
import { bundle, startFunction } from '../../support/bundles.ts';
import { createDataApiDatabase } from '../../support/database.ts';
import { ok } from '../../support/http.ts';
import { httpEvent } from '../../support/lambda-events.ts';
import { dataApiEnvironment, startFakeServices } from '../../support/lambda-services.ts';
import { activeGame } from './fixtures.ts';
import { sizeOf } from './map/png.ts';

const api = await startApi({}, createDataApiDatabase);
const services = await startFakeServices();
const rpg = await startFunction(bundle('rpg'), {
  ...services.environment,
  ...dataApiEnvironment(api.dataApi),
});
afterAll(() => rpg.stop());

test('the bundled function plays a turn, draws the map and reads YAML for a bot with an rpg key', async () => {
  const { path, host } = await activeGame(api);
  const { key } = await ok(api.admin.post('/v1/keys', { name: 'Bot', scopes: ['rpg'] }));
  const headers = {
    authorization: `Bearer ${key}`,
    'content-type': 'application/json',
    'discord-user-id': host.id,
  };
  const body = JSON.stringify({ type: 'end_turn' });
  const answer = await rpg.invoke(httpEvent('POST', `/v1/rpg${path}/actions`, { headers, body }));
  expect(JSON.parse(answer.body)).toMatchObject({ state: 'active', round: 2 });

  const picture = await rpg.invoke(httpEvent('GET', `/v1/rpg${path}/map.png`, { headers }));
  expect(picture).toMatchObject({ statusCode: 200, isBase64Encoded: true });
  expect(sizeOf(Buffer.from(picture.body, 'base64')).width).toBe(800);

  const yaml = JSON.stringify({ text: 'name: A\nopenin: B' });
  const checked = await rpg.invoke(httpEvent('POST', '/v1/rpg/campaigns/check', { headers, body: yaml }));
  expect(JSON.parse(checked.body).faults).toContainEqual(
    expect.objectContaining({ path: 'openin', line: 2 }),
  );
});
