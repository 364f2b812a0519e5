import { ok } from '../support/http.ts';

const GUEST = { 'Discord-User-Id': '80351110224678913' };
const MASTER = { 'Game-Master': 'true' };
const GAMES = '/v1/rpg/games';
const CAMPAIGN = {
  name: 'The Hall',
  classes: { Porter: {} },
  races: { Human: {} },
  objects: { Statue: { at: [{ x: 3, y: 1 }] } },
  map: { rows: ['@...', '....'] },
};
const CHARACTER = { name: 'Isolde', class: 'Porter', race: 'Human' };

let lastHostId = 80_351_110_224_679_000n;
/** A user may host only so many games, and a long fuzz run makes more. */
const newHost = () => ({ 'Discord-User-Id': String(++lastHostId) });

/** A request is `[path, body, headers]`. Where it carries `Game-Master`, a Discord user must be refused. */
export function rpgSamples({ admin }) {
  const created = async (path, body, headers) => `${path}/${(await ok(admin.post(path, body, headers))).id}`;
  let campaign = null;
  async function start() {
    campaign ??= await ok(admin.post('/v1/rpg/campaigns', CAMPAIGN));
    return { campaignId: campaign.id };
  }
  const hostOf = {};
  async function lobby() {
    const host = newHost();
    const game = await created(GAMES, {}, host);
    hostOf[game] = host;
    return game;
  }
  const token = async () => ({ token: (await ok(admin.post(GAMES, {}, newHost()))).token });
  const after = (earlier, method, suffix, body) => async () => {
    const game = await earlier();
    await ok(admin[method](game + suffix, await body?.(), hostOf[game]));
    return game;
  };
  const starting = after(lobby, 'post', '/start', start);
  const active = after(starting, 'put', '/character', () => CHARACTER);
  const inactive = after(active, 'post', '/leave');
  async function withGuest() {
    const game = await lobby();
    const { token } = await ok(admin.get(game, hostOf[game]));
    await ok(admin.post(`${GAMES}/join`, { token }, GUEST));
    return game;
  }

  const sample = (prepare, calls = 1) => ({ who: 'rpg admin', calls, prepare });
  const ofGame = (makeGame, suffix, body, calls) =>
    sample(async () => {
      const game = await makeGame();
      return [game + suffix, typeof body === 'function' ? await body() : body, hostOf[game]];
    }, calls);

  function catalogue(noun, path, body) {
    const one = (changes) => sample(async () => [await created(path, body), changes]);
    return {
      [`createRpg${noun}`]: sample(() => [path, body]),
      [`listRpg${noun}s`]: sample(() => [path]),
      [`getRpg${noun}`]: one(),
      [`updateRpg${noun}`]: one({ power: 2 }),
      [`deleteRpg${noun}`]: one(),
    };
  }

  function collection(noun, plural, bodyFor, changes) {
    async function creation() {
      const game = await active();
      const [statue] = (await ok(admin.get(`${game}/entities`, MASTER))).items;
      return [`${game}/${plural.toLowerCase()}`, bodyFor(statue), MASTER];
    }
    const one = (body, calls) =>
      sample(async () => [await created(...(await creation())), body, MASTER], calls);
    return {
      [`createRpg${noun}`]: sample(creation, 2),
      [`listRpg${plural}`]: sample(async () => (await creation()).with(1, undefined)),
      [`getRpg${noun}`]: one(),
      [`updateRpg${noun}`]: one(changes, 2),
      [`deleteRpg${noun}`]: one(undefined, 2),
    };
  }

  const ofCampaign = sample(async () => [await created('/v1/rpg/campaigns', CAMPAIGN)]);
  return {
    ...catalogue('Item', '/v1/rpg/items', { name: 'Rope' }),
    ...catalogue('Skill', '/v1/rpg/skills', { name: 'Mend', effect: 'heal' }),

    createRpgCampaign: sample(() => ['/v1/rpg/campaigns', CAMPAIGN]),
    checkRpgCampaign: sample(() => ['/v1/rpg/campaigns/check', { text: JSON.stringify(CAMPAIGN) }], 0),
    listRpgCampaigns: sample(() => ['/v1/rpg/campaigns']),
    getRpgCampaign: ofCampaign,
    deleteRpgCampaign: ofCampaign,
    getRpgCampaignSchema: { who: 'public', calls: 0, prepare: () => ['/v1/rpg/campaign.schema.json'] },

    createRpgGame: sample(() => [GAMES, {}, newHost()]),
    joinRpgGame: sample(async () => [`${GAMES}/join`, await token(), GUEST]),
    listRpgGames: sample(async () => [`${GAMES}?state=active`, undefined, hostOf[await active()]]),
    getRpgGame: ofGame(lobby, ''),
    deleteRpgGame: ofGame(active, ''),
    setRpgReady: ofGame(lobby, '/ready', { ready: true }),

    // These load the game, save it and read it back, and the first two also open its campaign.
    startRpgGame: ofGame(lobby, '/start', start, 4),
    setRpgCharacter: ofGame(starting, '/character', CHARACTER, 5),
    leaveRpgGame: ofGame(active, '/leave', undefined, 3),
    resumeRpgGame: ofGame(inactive, '/resume', undefined, 3),
    finishRpgGame: ofGame(active, '/finish', undefined, 3),
    skipRpgTurn: ofGame(active, '/skip', undefined, 2),
    removeRpgUser: ofGame(withGuest, `/users/${GUEST['Discord-User-Id']}`, undefined, 2),

    getRpgView: ofGame(active, '/view'),
    getRpgMap: ofGame(active, '/map.svg'),
    getRpgMapPng: ofGame(active, '/map.png'),
    listRpgLog: ofGame(active, '/log'),
    takeRpgAction: ofGame(active, '/actions', { type: 'move', x: 1, y: 0 }, 2),

    ...collection('Entity', 'Entities', () => ({ name: 'Rat', x: 2, y: 1, creature: {} }), { y: 0 }),
    ...collection('Event', 'Events', () => ({ x: 3, y: 0, content: 'A creak.' }), { wins: true }),
    ...collection('Dialog', 'Dialogs', ({ id }) => ({ speakerId: id, content: 'Hm.' }), { status: 'used' }),
  };
}
