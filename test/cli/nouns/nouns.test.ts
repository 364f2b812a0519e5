import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { NOUNS } from '../../../cli/nouns/commands.ts';
import { ADMIN_KEY, startApi } from '../../support/api.ts';
import { ok, outcome } from '../../support/http.ts';
import { temporaryFolder } from '../../support/temporary-folder.ts';
import { commandLineFor } from './run.ts';

const api = await startApi();
const { gameon, json } = commandLineFor(api.url, ADMIN_KEY);
const campaignText = readFileSync('schema/demo/rpg-campaign.json', 'utf8');

await json('regions create Europe');
const ada = await json('players create Ada ada@example.com europe');
const bo = await json('players create Bo bo@example.com Europe');
await json('games create MOONRACE01 "Moon Race" https://example.com/moon');

test('regions are created, listed and deleted by name', async () => {
  await json('regions create "South America"');
  expect(await json('regions list')).toMatchObject([{ name: 'Europe' }, { name: 'South America' }]);
  await json('regions delete " south AMERICA" --yes');
  expect(await json('regions list')).toHaveLength(1);
});

test('a player is changed, banned, deactivated, activated and erased', async () => {
  const { id } = await json('players create Cy cy@example.com Europe');
  expect(await json('players update cy --username Cyd')).toMatchObject({ id, username: 'Cyd' });
  expect(await json('players ban Cyd --reason Spam')).toMatchObject({ state: 'banned', stateReason: 'Spam' });
  expect(await json('players list --state Banned --region europe --search c')).toMatchObject([{ id }]);
  expect(await json(`players deactivate ${id}`)).toMatchObject({ state: 'inactive' });
  expect(await json('players activate CY@example.com')).toMatchObject({ state: 'active' });
  await json('players erase Cyd -y');
  expect((await gameon(`players show ${id}`)).out).toMatch(/^State +erased$/m);
});

test("changing one of a game's rules leaves the others alone", async () => {
  await json('games create SUNRACE001 Sun https://example.com/sun --rated --requires-purchase');
  await json('games update sunrace001 --no-rated --page-url https://example.com/2');
  expect(await json('games show SUNRACE001')).toMatchObject({
    rated: false,
    requiresPurchase: true,
    clientScores: false,
    url: 'https://example.com/2',
  });
  await json('games delete SUNRACE001 --yes');
  expect(await json('games list')).toMatchObject([{ reference: 'MOONRACE01' }]);
});

test('a purchase is recorded, listed by game or by player, and refunded', async () => {
  const { id } = await json('purchases create MOONRACE01 Ada 19.99 --currency eur --at 2026-03-14T18:30:00Z');
  expect((await gameon('purchases list --game MOONRACE01')).out).toContain(
    '19.99 EUR  2026-03-14T18:30:00Z  -',
  );
  await json(`purchases refund MOONRACE01 ${id} --yes`);
  expect(await json('purchases list --player Ada')).toMatchObject([{ id, refundedAt: expect.any(String) }]);
  expect(await json('purchases list --player Bo')).toEqual([]);
});

test('matches run from lobby to finish, and feed badges and statistics', async () => {
  await json('badges create MOONRACE01 Ace 500 https://example.com/ace.png');
  await json('badges update MOONRACE01 ace --threshold 100');
  await json('matches create MOONRACE01 Ada Bo --region Europe --max-players 2');
  await json('matches leave MOONRACE01 1 Bo');
  expect((await json('matches show MOONRACE01 1')).players).toHaveLength(1);
  await json('matches join MOONRACE01 1 Bo');
  await json('matches advance MOONRACE01 1 in-progress');
  await json('matches score MOONRACE01 1 Bo -5');
  expect((await gameon('matches advance MOONRACE01 1 finished Ada=120')).out).toContain('Ada=120, Bo=-5');
  await json('matches create MOONRACE01 Ada=7 --difficulty 3 --state finished');
  await json('matches void MOONRACE01 2 --yes');
  expect(await json('matches list --game MOONRACE01')).toMatchObject([{ difficulty: 3 }, { maxPlayers: 2 }]);
  expect(await json('matches list --player Ada --state finished')).toMatchObject([{ number: 1 }]);

  expect(await json('leaderboards show MOONRACE01 --by Best --region europe --around Bo')).toMatchObject([
    { rank: 1, username: 'Ada', value: 120 },
    { rank: 2, username: 'Bo', value: -5 },
  ]);
  expect(await json('leaderboards show MOONRACE01 --friends-of Bo')).toMatchObject([{ rank: 1, value: -5 }]);
  expect(await json('statistics totals Ada')).toMatchObject([{ matches: 1, points: 120 }]);
  await json('statistics refresh --full');
  await expect
    .poll(() => json('statistics game MOONRACE01'), { timeout: 60_000 })
    .toMatchObject({ points: 115 });
  await expect.poll(() => json('statistics player Bo'), { timeout: 60_000 }).toMatchObject({ points: -5 });
  await expect
    .poll(() => json('statistics days MOONRACE01 --from today'), { timeout: 60_000 })
    .toMatchObject([{ players: 2, newPlayers: 2 }]);
  expect(await json('matches list --game MOONRACE01 --to "14 March 2020"')).toEqual([]);

  expect(await json('badges list --player Ada')).toMatchObject([{ name: 'Ace' }]);
  await json('badges revoke MOONRACE01 Ace Ada --yes');
  expect(await json('badges list --player Ada')).toEqual([]);
  await json('badges delete MOONRACE01 Ace --yes');
  expect(await json('badges list --game MOONRACE01')).toEqual([]);
});

test('a party is started, joined, queued and left', async () => {
  const { code } = await json('parties create Ada');
  await json(`parties join Bo ${code.toLowerCase()}`);
  await json('queue join MOONRACE01 Ada 8 --teams 2 --min-size 4 --mode Relay --party');
  expect(await json('queue poll MOONRACE01 Bo')).toEqual({ state: 'waiting', match: null });
  await json('queue leave MOONRACE01 Bo');
  expect((await gameon('queue poll MOONRACE01 Ada')).err).toContain('not_queued');
  await json('parties leave Ada --yes');
  expect(await json('parties show Bo')).toMatchObject({ code, members: [{ username: 'Bo' }] });
});

test('a friendship takes both players, and either ends it', async () => {
  await json('friends add Ada Bo');
  expect(await json('friends list Bo --state received')).toMatchObject([{ playerId: ada.id }]);
  expect(await json('friends add Bo Ada')).toMatchObject({ state: 'friends' });
  await json('friends remove Ada Bo --yes');
  expect(await json('friends list Bo')).toEqual([]);
});

test('a conversation is held as its players, and leaves no session of theirs open', async () => {
  const { id, creatorId } = await json('conversations create Crew Ada');
  expect(creatorId).toBe(ada.id);
  expect((await gameon(`conversations send ${id} Bo Early`)).code).toBe(3);
  await json(`conversations add-member ${id} Bo`);
  await json(`conversations rename ${id} Paddock`);
  await json(`conversations send ${id} Bo One`);
  await json(`conversations send ${id} Ada Two`);
  await json(`conversations delete-message ${id} 2 --yes`);
  expect(await json(`conversations messages ${id} --after 0`)).toMatchObject([
    { senderId: bo.id, text: 'One', deletedAt: null },
    { senderId: ada.id, deletedAt: expect.any(String) },
  ]);
  await json(`conversations remove-member ${id} Bo --yes`);
  expect(await json(`conversations show ${id}`)).toMatchObject({ name: 'Paddock', memberIds: [ada.id] });
  expect(await json('conversations list --player Bo')).toEqual([]);
  expect(await json('conversations list')).toHaveLength(1);
  const sessions = await api.database.selectFrom('platform.sessions').selectAll().execute();
  expect(sessions.map(({ endedAt }) => endedAt)).toEqual(Array(4).fill(expect.any(Date)));
});

test('a turn-based match is played, disputed and settled, and another is resigned', async () => {
  const create =
    'games create NOUGHTS001 Noughts https://example.com --client-matches --turn-time 3d --abandon-after 90m';
  expect(await json(create)).toMatchObject({ turnSeconds: 259_200, abandonAfterHours: 1.5 });
  expect(await json('games update NOUGHTS001 --abandon-after None')).toMatchObject({
    abandonAfterHours: null,
  });
  const start =
    'matches create NOUGHTS001 Ada Bo --region Europe --state in_progress --teams 2,1 --mode duel';
  expect(await json(start)).toMatchObject({ mode: 'duel', players: [{ team: 2 }, { team: 1 }] });
  await json('turns take NOUGHTS001 1 1 [2,0] --next Ada');
  expect(await json('turns list NOUGHTS001 1')).toMatchObject([{ playerId: ada.id, data: [2, 0] }]);
  await json('turns report NOUGHTS001 1 Ada Ada=1 Bo=0');
  await json('turns report NOUGHTS001 1 Bo Ada=0 Bo=1');
  expect((await gameon('matches list --game NOUGHTS001 --disputed')).out).toContain('disputed');
  expect(await json('turns results NOUGHTS001 1')).toHaveLength(2);
  expect(await json('matches advance NOUGHTS001 1 finished Ada=1 Bo=0')).toMatchObject({ endedBy: 'key' });
  await json(start);
  expect(await json('turns resign NOUGHTS001 2 Bo --yes')).toMatchObject({ endedBy: 'resignation' });
});

test('a key is shown once, and works until it is revoked', async () => {
  const { key, scopes } = await json('keys create Bot Server,rpg');
  expect(scopes.toSorted()).toEqual(['rpg', 'server']);
  expect((await gameon('keys list')).out).not.toContain(key);
  expect(await outcome(api.as(key).get('/v1/games'))).toBe('200');
  expect(await json(`keys current --key ${key}`)).toMatchObject({ name: 'Bot', scopes });
  await json('keys revoke bot --yes');
  expect(await outcome(api.as(key).get('/v1/games'))).toBe('401 unauthenticated');
});

test('a campaign loads as any editor saves it, and as the command line prints it', async () => {
  const windows = `\uFEFF${campaignText.replaceAll('\n', '\r\n')}`;
  const utf16 = Buffer.from(windows, 'utf16le');
  const files = { 'bom.json': windows, 'le.json': utf16, 'be.json': Buffer.from(utf16).swap16() };
  const folder = temporaryFolder(files);
  const loaded = [];
  for (const name of Object.keys(files)) loaded.push(await json(['campaigns', 'load', join(folder, name)]));
  const { out } = await gameon(`campaigns show ${loaded[0].id} --json`);
  loaded.push(await json(['campaigns', 'load', join(temporaryFolder({ 'a.json': out }), 'a.json')]));
  expect(new Set(loaded.map(({ id, createdAt, ...document }) => JSON.stringify(document))).size).toBe(1);

  expect(await gameon(['campaigns', 'delete', loaded[0].name, '--yes'])).toMatchObject({
    code: 2,
    err: expect.stringContaining(`id:${loaded[0].id}`),
  });
  await json(`campaigns delete ${loaded[0].id} --yes`);
  expect(await json('campaigns list')).toHaveLength(3);
});

test('each fault of a campaign is printed with its path, and bad JSON with its line', async () => {
  const faulty = { ...JSON.parse(campaignText), name: '', description: 1, races: 2, map: { rows: 3 } };
  const folder = temporaryFolder({
    'faulty.json': JSON.stringify(faulty),
    'broken.json': '{\r\n "a": 1\r\n "b": 2}',
  });
  const load = (name) => gameon(['campaigns', 'load', join(folder, name)]);
  const { code, err } = await load('faulty.json');
  expect(code).toBe(3);
  for (const path of ['name', 'description', 'races', 'map.rows'])
    expect(err).toMatch(new RegExp(`faulty.json:1:\\d+: ${path}: `));
  expect(await load('broken.json')).toMatchObject({
    code: 2,
    err: expect.stringContaining('line 3, column 2'),
  });
  expect(await load('absent.json')).toMatchObject({ code: 2, err: expect.stringContaining('absent.json') });
});

test('a campaign in YAML is stored in spite of its warnings, which the API gives too', async () => {
  const text = 'name: 1984\nclasses: { A: {} }\nraces: { B: {} }\nmap: { rows: ["@....."] }\nevents: {}';
  const load = (name, content) =>
    gameon(['campaigns', 'load', join(temporaryFolder({ [name]: content }), name), '--json']);
  const { code, out, err } = await load('a.yaml', text);
  expect([code, err]).toEqual([
    0,
    expect.stringContaining('a.yaml:5:1: warning: events: The campaign cannot be won'),
  ]);
  const stored = JSON.parse(out);
  expect(stored).toMatchObject({ name: '1984', warnings: [{ kind: 'unwinnable', path: 'events' }] });
  expect(await json(`campaigns show ${stored.id}`)).toEqual(stored);
  expect((await load('again.json', out)).code).toBe(0);
});

test('two items of one name are refused with their lines, in the same letter case or not', async () => {
  const withItems = (second) =>
    campaignText.replace('"items": {', `"items": {\n"Broom": {},\n"${second}": {},`);
  const line = campaignText.slice(0, campaignText.indexOf('"items": {')).split('\n').length + 1;
  const folder = temporaryFolder({ 'same.json': withItems('Broom'), 'case.json': withItems('broom ') });
  expect(await gameon(['campaigns', 'load', join(folder, 'same.json')])).toMatchObject({
    code: 3,
    err: expect.stringContaining(
      `items.Broom: is given twice, on line ${line} and again on line ${line + 1}`,
    ),
  });
  expect(await gameon(['campaigns', 'load', join(folder, 'case.json')])).toMatchObject({
    code: 3,
    err: expect.stringContaining(`case.json:${line + 1}:1: items.broom : cannot be told apart from "Broom"`),
  });
});

test("a player's matches, purchases and badges can be listed for one game", async () => {
  const { id } = await json('players create Di di@example.com Europe');
  for (const game of ['FIRSTGAME1', 'OTHERGAME1']) {
    await json(`games create ${game} ${game} https://example.com`);
    await json(`badges create ${game} Ace 1 https://example.com/ace.png`);
    await json(`purchases create ${game} Di 1.00`);
  }
  const match = { kind: 'single', difficulty: 1, state: 'finished', players: [{ playerId: id, score: 5 }] };
  const play = (game) => ok(api.admin.post(`/v1/games/${game}/matches`, match));
  // The other game's fill the first page of the API's list.
  for (const game of [...Array(2).fill('FIRSTGAME1'), ...Array(101).fill('OTHERGAME1')]) await play(game);

  for (const [noun, count] of Object.entries({ matches: 2, purchases: 1, badges: 1 })) {
    const items = await json(`${noun} list --player Di --game firstgame1`);
    expect(items.map(({ game }) => game)).toEqual(Array(count).fill('FIRSTGAME1'));
  }
  expect((await gameon('matches list --player Di --game FIRSTGAME1 --limit 1')).err).toContain(
    'than these 1',
  );
  expect((await gameon('matches list --player Di --game FIRSTGAME1 --limit 2')).err).toBe('');
  expect(await json('matches list --player Di --game OTHERGAME1 --all')).toHaveLength(101);
  expect((await gameon('matches list --player Di --game NOSUCHGAME')).err).toContain('game_not_found');
});

test.each([
  ['regions frob', 'The verbs of "regions" are: create, list, delete.'],
  ['regions frob Europe --json', "unknown command 'frob'"],
  ['region list', 'The commands are: regions, players,'],
])('"%s" is told what it could have been', async (command, advice) => {
  expect(await gameon(command)).toMatchObject({ code: 2, err: expect.stringContaining(advice) });
});

test('every command has an example that its own usage accepts', async () => {
  const keyless = commandLineFor(api.url, '');
  for (const { name, verbs } of NOUNS) {
    for (const { usage, example, offline } of verbs) {
      const command = `${name} ${usage.split(' ')[0]} ${example}`.trim();
      expect((await keyless.gameon(`${command} --help`)).out).toContain(`gameon ${command}`);
      expect((await keyless.gameon(command)).err).toContain(offline ? 'no such file' : 'A key is needed');
    }
  }
});
