import { readFileSync } from 'node:fs';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { expect, test } from 'vitest';
import { characterOf } from '../../../../functions/rpg/campaigns/character.ts';
import { openCampaign } from '../../../../functions/rpg/campaigns/queries.ts';
import { sceneOf } from '../../../../functions/rpg/campaigns/scene.ts';
import { DEMO_CAMPAIGN } from '../../../../schema/demo/rpg.ts';
import { startApi } from '../../../support/api.ts';
import { allItems, ok, outcome } from '../../../support/http.ts';
import { activeGame, character, newUser, startingGame } from '../fixtures.ts';
import { tinyCampaign } from './tiny-campaign.ts';

const api = await startApi();
const { admin } = api;
const store = (document) => ok(admin.post('/v1/rpg/campaigns', document));
const open = async (document) => openCampaign(api.database, (await store(document)).id);
const catalogued = async (kind, name) =>
  (await allItems(admin, `/v1/rpg/${kind}`)).filter((entry) => entry.name === name);

const manual = readFileSync(new URL('../../../../docs/rpg-campaigns.md', import.meta.url), 'utf8');
const [, text] = /```yaml\n([^`]+)```/.exec(manual);
const checked = await ok(api.admin.post('/v1/rpg/campaigns/check', { fileName: 'cellar.yaml', text }));
const manualExample = JSON.parse(checked.json);

test("the manual's example can be played", async () => {
  const { host, path } = await activeGame(api, { campaign: manualExample, choice: { class: 'Porter' } });
  expect((await ok(host.get(path))).state).toBe('active');
});

test('the published JSON Schema takes what the server takes, and catches a slip', async () => {
  const isValid = new Ajv2020().compile(await ok(api.anonymous.get('/v1/rpg/campaign.schema.json')));
  for (const document of [DEMO_CAMPAIGN, manualExample, await store(DEMO_CAMPAIGN)]) {
    expect(isValid(document) || isValid.errors).toBe(true);
  }
  for (const slip of [{ classes: undefined }, { monsters: {} }, { items: { Cap: { fits: 'head' } } }]) {
    expect(isValid(tinyCampaign(slip))).toBe(false);
  }
});

test('a campaign is read with its defaults, and can be sent again as it was read', async () => {
  const stored = await store(tinyCampaign());
  expect(await ok(admin.get(`/v1/rpg/campaigns/${stored.id}`))).toEqual(stored);
  expect(stored.creatures.Rat).toMatchObject({ role: 'enemy', attributes: { hp: 6, actionPoints: 6 } });
  const again = await store(stored);
  expect(again.id).not.toBe(stored.id);
  expect({ ...again, id: stored.id, createdAt: stored.createdAt }).toEqual(stored);
  const { id, name, createdAt } = stored;
  expect(await allItems(admin, '/v1/rpg/campaigns?limit=2')).toContainEqual({ id, name, createdAt });
});

test('a user reads only the name, classes and races', async () => {
  const { id, name, classes, races } = await store(tinyCampaign());
  expect(await ok(newUser(api).get(`/campaigns/${id}`))).toEqual({ id, name, classes, races });
});

test('a campaign can be deleted once no game uses it', async () => {
  const { id } = await store(tinyCampaign());
  const path = `/v1/rpg/campaigns/${id}`;
  const game = await startingGame(api, { stored: { id } });
  expect(await outcome(admin.delete(path))).toBe('409 campaign_in_use');
  await ok(game.host.delete(game.path));
  expect(await outcome(admin.delete(path))).toBe('204');
  expect(await outcome(admin.delete(path))).toBe('404 campaign_not_found');
  expect(await outcome(admin.get(path))).toBe('404 campaign_not_found');
});

test('campaigns share identical items and skills, and no others', async () => {
  const withLamp = (power) =>
    tinyCampaign({
      items: { ...tinyCampaign().items, Lamp: { effect: 'harm', power } },
      skills: { ...tinyCampaign().skills, Glare: { effect: 'stun', power } },
    });
  const own = await ok(admin.post('/v1/rpg/items', { name: 'Lamp', effect: 'harm', power: 1 }));
  for (const power of [1, 2, 1]) await store(withLamp(power));
  expect(await catalogued('items', 'Lamp')).toMatchObject([own, { power: 2 }]);
  expect(await catalogued('skills', 'Glare')).toMatchObject([{ power: 1 }, { power: 2 }]);
});

test('editing or deleting catalogue rows leaves a stored campaign as it was', async () => {
  const { items, skills } = tinyCampaign();
  const stored = await store(
    tinyCampaign({ items: { ...items, Oar: { damage: 4 } }, skills: { ...skills, Row: { effect: 'heal' } } }),
  );
  const [[oar], [row]] = [await catalogued('items', 'Oar'), await catalogued('skills', 'Row')];
  await ok(admin.patch(`/v1/rpg/items/${oar.id}`, { damage: 99 }));
  await ok(admin.delete(`/v1/rpg/skills/${row.id}`));

  expect(await ok(admin.get(`/v1/rpg/campaigns/${stored.id}`))).toEqual(stored);
  const opened = await openCampaign(api.database, stored.id);
  const [newOar, newRow] = [opened.items.get('Oar'), opened.skills.get('Row')];
  expect(await ok(admin.get(`/v1/rpg/items/${newOar.id}`))).toEqual({ ...oar, id: newOar.id });
  expect(await ok(admin.get(`/v1/rpg/skills/${newRow.id}`))).toEqual({ ...row, id: newRow.id });
});

test('a legend places a template many times, counting by code point', async () => {
  const legend = { '🐀': { creature: ' RAT' }, '🌊': { terrain: 'Wall' }, '!': { event: 'way  out' } };
  const map = { rows: ['@..🐀🌊', '...🐀!'], legend };
  const scene = sceneOf(await open(tinyCampaign({ map, dialogs: {} })));
  expect(scene.map).toEqual(['....#', '.....']);
  const rat = { name: 'Rat', x: 3, unlocks: { events: [-1] } };
  expect(scene.entities).toMatchObject([0, 1].map((y) => ({ ...rat, y })));
  expect(scene.events).toMatchObject([{ id: -1, x: 4, y: 1 }]);
});

test('what is unlocked starts locked, unless it says otherwise', async () => {
  const line = (more) => ({ speaker: 'Pedlar', content: 'Well met.', ...more });
  const dialogs = {
    A: line({ unlocks: { dialogs: ['b', 'c'] } }),
    B: line(),
    C: line({ status: 'available' }),
  };
  expect(sceneOf(await open(tinyCampaign({ dialogs }))).dialogs).toMatchObject([
    { status: 'available', unlocks: { dialogs: [-2, -3] } },
    { status: 'not_available' },
    { status: 'available' },
  ]);
});

test('a character has what its class and race give together', async () => {
  const opened = await open(
    tinyCampaign({
      items: { ...tinyCampaign().items, Maul: { fits: 'two hands', hp: 3 } },
      classes: {
        Fighter: { money: 1, equipment: { leftHand: 'maul' }, pack: { Tonic: 1 }, skills: ['Spark'] },
      },
      races: { 'Hill dwarf': { attributes: { hp: 4 }, money: 2, pack: { tonic: 2 }, skills: ['SPARK'] } },
    }),
  );
  const { entity } = characterOf(opened, '1', { name: 'Bo', class: 'FIGHTER', race: 'hill  Dwarf' });
  expect(entity.skills).toHaveLength(1);
  expect(entity.creature).toMatchObject({
    hp: 27,
    money: 3,
    attributes: { hp: 24 },
    pack: [{ itemId: opened.items.get('Tonic').id, amount: 3 }],
    equipment: { leftHand: null, rightHand: opened.items.get('Maul').id },
    player: { class: 'Fighter', race: 'Hill dwarf' },
  });
});

test('a wrong class or race is answered with the choices', async () => {
  const { host, path } = await startingGame(api);
  const { body } = await host.put(
    `${path}/character`,
    character({ class: 'constructor', race: '__proto__' }),
  );
  expect(body.errors).toEqual([
    { path: 'class', message: 'must be one of: Fighter' },
    { path: 'race', message: 'must be one of: Human, Dwarf' },
  ]);
});

test("names that JavaScript's objects inherit are ordinary names", async () => {
  const { id } = await store(
    tinyCampaign({
      items: { ...tinyCampaign().items, constructor: {} },
      classes: { toString: { pack: { constructor: 2 } } },
      races: { valueOf: {} },
    }),
  );
  const { host, path } = await activeGame(api, {
    stored: { id },
    choice: { class: 'tostring', race: 'valueOf' },
  });
  expect(JSON.stringify(await ok(host.get(`${path}/view`)))).toContain('"name":"constructor"');
});

test("a file's text is checked with the lines of its faults, and what passes can be stored and found", async () => {
  const check = (text, fileName) => ok(admin.post('/v1/rpg/campaigns/check', { text, fileName }));
  const lines = [
    '\ufeff# Mine',
    'name: 100% Œuvre',
    'classes: { A: {} }',
    'races:',
    '  B:',
    'map: { rows: ["@..", "..."] }',
  ];
  expect(await check([...lines, 'openin: Hello'].join('\r\n'))).toEqual({
    faults: [{ path: 'openin', message: expect.stringContaining('"opening"'), line: 7, column: 1 }],
    warnings: [],
    json: null,
  });
  for (const text of ['', '{"name":', 'a: &a [*a]', '['.repeat(50_000)]) {
    for (const name of ['a.json', 'a.yaml']) expect((await check(text, name)).faults).not.toEqual([]);
  }
  const { faults, warnings, json } = await check(lines.join('\r\n'));
  expect([faults, warnings.length]).toEqual([[], 1]);
  expect((await check(`\ufeff${json}`, 'a.json')).json).toBe(json);
  const { id } = await store(JSON.parse(json));
  expect((await ok(admin.get('/v1/rpg/campaigns?search=0%25%20'))).items).toMatchObject([{ id }]);
});
