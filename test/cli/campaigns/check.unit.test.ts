import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { CampaignFile } from '../../../cli/campaigns/campaign-file.ts';
import { tinyCampaign } from '../../functions/rpg/campaigns/tiny-campaign.ts';
import { temporaryFolder } from '../../support/temporary-folder.ts';
import { runCommand } from '../nouns/run.ts';

const [, GUIDE] = /```yaml\n(.*?)```/s.exec(readFileSync('docs/rpg-campaigns.md', 'utf8'));
const SMALL = `name: Cellar
classes: { Porter: {} }
races: { Human: {} }
events: { Out: { content: Daylight, wins: true, at: [{ x: 6, y: 0 }] } }
`;
const MAP = 'map: { rows: ["@......"] }\n';

async function check(name, text, options = []) {
  const folder = temporaryFolder({ [name]: text });
  const { code, out, err } = await runCommand(['campaigns', 'check', join(folder, name), ...options]);
  return {
    code,
    out,
    lines: err
      .replaceAll(join(folder, name), name)
      .split('\n')
      .map((line) => line.trim())
      .filter(Boolean),
  };
}
const documentOf = (name, text) => new CampaignFile(name, text).check().document;

test("the shipped campaigns and the guide's have no fault and no warning", async () => {
  const shipped = readdirSync('schema/demo').filter((name) => /^rpg-.*\.json$/.test(name));
  expect(shipped).toContain('rpg-campaign.json');
  const files = [
    ['guide.yaml', GUIDE],
    ...shipped.map((name) => [name, readFileSync(`schema/demo/${name}`)]),
  ];
  for (const [name, text] of files)
    expect(await check(name, text), name).toMatchObject({ code: 0, lines: [] });
});

test('YAML and JSON give one campaign, however they are saved', async () => {
  const expected = documentOf('a.json', JSON.stringify(tinyCampaign()));
  expect(expected.name).toBe('The Cellar');
  const texts = { 'a.json': JSON.stringify(tinyCampaign(), null, '\t'), 'a.YML': stringify(tinyCampaign()) };
  for (const [name, text] of Object.entries(texts)) {
    const windows = `\uFEFF${text.replaceAll('\n', '\r\n')}`;
    for (const saved of [windows, Buffer.from(windows, 'utf16le'), text.replaceAll('\n', '\r')]) {
      const file = await CampaignFile.read(join(temporaryFolder({ [name]: saved }), name));
      expect(file.check().document).toEqual(expected);
    }
    expect(documentOf('no-extension', text)).toEqual(expected);
  }
});

test("a field's own type decides what YAML's bare words mean", () => {
  const text = `name: 1.10
classes:
  no: &plain { money: 5, pack: { 007: 1 } }
  null: { <<: *plain, money: 6 }
races:
  true:
items: { 007: {} }
objects: { 1e3: { solid: no } }
map:
  rows: |
    #@....
    #....1
  legend: { 1: { object: 1e3 } }`;
  expect(documentOf('a.yaml', text)).toMatchObject({
    name: '1.10',
    classes: { no: { money: 5 }, null: { money: 6, pack: { '007': 1 } } },
    races: { true: {} },
    objects: { '1e3': { solid: false } },
    map: { rows: ['#@....', '#....1'], legend: { 1: { object: '1e3' } } },
  });
});

test('one run finds wrong fields, values and names, and nothing that merely follows from them', async () => {
  const text = `name: Cellar
items:
  Broom: { fits: twohand, damge: 6 }
  Tonic: { effect: heal, power: lots }
skills:
  Spark: { power: 3 }
classes:
  Porter:
    equipment: { rightHand: Broom }
    pack: { Tonik: 1 }
    skills: [Spark]
    hp: 30
races: { Human: { money: -1 }, Human: { money: -1 } }
creatures:
  Rat: { unlock: { events: [Way uot] } }
map:
  rows:
    - "@.....?r!"
  legend: { r: { creature: Rta }, "!": { event: Way out } }
events:
  Way out: { contnet: Daylight }`;
  expect(await check('a.yaml', text)).toEqual({
    code: 3,
    out: '',
    lines: [
      'gameon: a.yaml has 13 faults.',
      'a.yaml:3:12: items.Broom.fits: must be one of helmet, chest, legArmor, boots, hand, twoHands, accessory, but is the text "twohand". Did you mean "twoHands"?',
      'a.yaml:3:27: items.Broom.damge: is not a known field. Did you mean "damage"?',
      'a.yaml:4:26: items.Tonic.power: must be a number. Dice such as 1d8+2 go in "powerDice"',
      'a.yaml:6:3: skills.Spark.effect: is required',
      'a.yaml:10:13: classes.Porter.pack.Tonik: "Tonik" is not in items. Did you mean "Tonic"?',
      'a.yaml:12:5: classes.Porter.hp: is not a known field. Did you mean to put it under "attributes"?',
      'a.yaml:13:32: races.Human: is given twice, on line 13',
      'a.yaml:13:41: races.Human.money: must be at least 0, but is -1',
      'a.yaml:15:10: creatures.Rat.unlock: is not a known field. Did you mean "unlocks"?',
      'a.yaml:15:29: creatures.Rat.unlock.events.0: "Way uot" is not in events. Did you mean "Way out"?',
      'a.yaml:18:14: map.rows.0: "?" (U+003F) at x=6 is not in the legend',
      'a.yaml:19:18: map.legend.r.creature: "Rta" is not in creatures. Did you mean "Rat"?',
      'a.yaml:21:14: events.Way out.contnet: is not a known field. Did you mean "content"?',
    ],
  });
});

test.each([
  [3, `${SMALL}map:\n  rows:\n    - #######\n    - "@......"`, /^a.yaml:7:7: map.rows.0: YAML takes the "#"/],
  [2, `${SMALL}map:\n  rows:\n    - @......`, /^a.yaml:7:7: .* in quotes/],
  [2, `${SMALL}map:\n  rows:\n    - !......`, /^a.yaml:7:7: .* in quotes/],
  [2, `${SMALL}map:\n  rows:\n    - *......`, /^a.yaml:7:7: .* in quotes/],
  [2, `${SMALL}map:\n\trows: ["@......"]`, /^a.yaml:6:1: .* tabs/],
  [2, `${SMALL}${MAP}description: He said: run`, /^a.yaml:6:14: text with ": "/],
  [2, `${SMALL}${MAP}---\nname: Other`, /^a.yaml:6:1: a second document/],
  [0, `${SMALL}${MAP}description: Room #3`, /^a.yaml:6:1: warning: description: YAML takes the "#"/],
  [3, `${SMALL}${MAP}skills: { A: { effect: stun, and more } }`, /with a comma/],
  [3, `${SMALL}${MAP}rules: alll`, /rules: must be all, .* Did you mean "all"/],
  [3, `${SMALL}${MAP}rules: { revival: 3 }`, /rules.revival: must be true or false, but is 3/],
  [3, `${SMALL}${MAP}items: { __proto__: {} }`, /reserved name/],
  [3, `${SMALL}${MAP}items: &a { A: *a }`, /nests them too deeply/],
  [3, SMALL, /^a.yaml:1:1: map: is required/],
  [2, `${SMALL}${MAP}\`\`\``, /^a.yaml:6:1: this line of backticks/],
  [2, `${SMALL}description: "Dark\n`, /^a.yaml:5:14: this quote is never closed/],
  [3, `${SMALL}map:\n\u00a0 rows:\u00a0>\n    @......`, /^a.yaml:6:3: map.rows: has ">"/],
  [3, `${SMALL}${MAP}items: { A: { armor: "2" } }`, /Remove the quotes/],
  [3, `${SMALL}${MAP}items: { A: { armor:2 } }`, /Put a space after its colon/],
  [3, `${SMALL}${MAP}items: { A: { armor: 1e99 } }`, /must be at most 100,/],
  [3, '- 1', /A campaign is a set of fields/],
  [2, '\n', /it is empty/],
])('YAML ends with %i for %j', async (code, text, last) => {
  const result = await check('a.yaml', text);
  expect([result.code, result.lines.slice(1, -1), result.lines.at(-1)]).toEqual([
    code,
    [],
    expect.stringMatching(last),
  ]);
});

test('each slip in JSON has its place', async () => {
  const { code, lines } = await check('a.json', '{\r\n"a": 1\r\n"b": [2,],\r\n// c\r\n"d": 4 }');
  expect([code, ...lines.slice(1)]).toEqual([
    2,
    'a.json:3:1: a comma is missing before this',
    'a.json:4:1: JSON has no comments. A YAML file can have them',
  ]);
  expect((await check('a.json', '{"a": [2,]}')).lines[1]).toContain('1:9: JSON allows no comma');
  expect((await check('a.json', '['.repeat(100_000))).lines[1]).toContain('too deeply');
});

test('--json gives faults and warnings as data', async () => {
  const warned = await check('a.yaml', `${SMALL}${MAP}creatures: { Rat: {} }`, ['--json']);
  expect([warned.code, JSON.parse(warned.out)]).toMatchObject([
    0,
    { faults: [], warnings: [{ kind: 'slip', path: 'creatures.Rat', line: 6, column: 14 }] },
  ]);
  const refused = await check('a.yaml', SMALL, ['--json']);
  expect([refused.code, JSON.parse(refused.out).faults]).toMatchObject([3, [{ path: 'map', line: 1 }]]);
});

test('--draw writes either kind of picture, and replaces none unasked', async () => {
  const folder = temporaryFolder();
  const draw = async (name, ...more) =>
    (await check('a.yaml', GUIDE, ['--draw', join(folder, name), ...more])).code;
  expect([await draw('a.png'), await draw('a.svg'), await draw('a.gif')]).toEqual([0, 0, 2]);
  expect(readFileSync(join(folder, 'a.png'), 'latin1').slice(1, 4)).toBe('PNG');
  expect(readFileSync(join(folder, 'a.svg'), 'utf8')).toMatch(/^<svg.*The Cellar.*Rat/s);
  expect([await draw('a.svg'), await draw('a.svg', '--force')]).toEqual([1, 0]);
});

test('a misspelt name is matched even to an entry that has a fault of its own', async () => {
  const rest = 'events: { Way out: {} }\nmap: { rows: ["@.....!"], legend: { "!": { event: Way ot } } }';
  const { lines } = await check('a.yaml', SMALL.replace(/events.*/, rest));
  expect(lines.join('\n')).toContain('"Way ot" is not in events. Did you mean "Way out"?');
});
