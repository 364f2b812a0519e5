import { disputedMatch } from '../functions/platform/turns/tables.ts';
import { ok } from '../support/http.ts';

const PASSWORD = 'correct horse battery';

export function platformSamples(api, make) {
  let made = 0;
  const identity = () => ({
    username: `sample${++made}`,
    email: `sample${made}@example.com`,
    region: 'Europe',
  });
  const newBadge = { name: 'Ace', threshold: 1, imageUrl: 'https://example.com/ace.png' };
  const single = ({ id }) => ({ kind: 'single', difficulty: 1, players: [{ playerId: id }] });

  const game = async () => (await make.game({ clientScores: true })).path;
  const created = async (client, path, body, key = 'id') =>
    `${path}/${(await ok(client.post(path, body)))[key]}`;
  const badge = async () => created(api.admin, `${await game()}/badges`, newBadge);
  const match = async (body) => created(make.server, `${await game()}/matches`, body, 'number');
  const lobby = () => match({ kind: 'multiplayer', region: 'Europe', state: 'waiting_for_players' });
  const chat = (owner) => created(owner, '/v1/conversations', { name: 'Squad' });
  const pair =
    (list) =>
    async ({ id }) => [`/v1/players/${id}/${list}/${(await make.player()).id}`];
  const own =
    (suffix, body) =>
    ({ id }) => [`/v1/players/${id}${suffix}`, body];
  const ofGame = (suffix, body) => async () => [`${await game()}${suffix}`, body];
  const ofChat = (suffix, body) => async (owner) => [`${await chat(owner)}${suffix}`, body];
  const withPassword = async ({ id }) => {
    await ok(api.admin.put(`/v1/players/${id}/password`, { password: PASSWORD }));
  };

  const READERS = 'player server admin';
  const SELF = 'owner server admin';
  const MEMBERS = 'owner support admin';
  return {
    getHealth: { who: 'public', calls: 0, prepare: () => ['/health'] },

    register: { who: 'public', prepare: () => ['/v1/auth/register', { ...identity(), password: PASSWORD }] },
    login: {
      who: 'public',
      calls: 2,
      async prepare() {
        const player = await make.player();
        await withPassword(player);
        return ['/v1/auth/login', { login: player.username, password: PASSWORD }];
      },
    },
    refresh: { who: 'public', prepare: ({ refreshToken }) => ['/v1/auth/refresh', { refreshToken }] },
    logout: { who: 'player', prepare: () => ['/v1/auth/logout'] },
    createSession: { who: 'sessions admin', prepare: own('/sessions') },
    listSessions: { who: 'owner support admin', prepare: own('/sessions') },
    setPassword: { who: 'owner support admin', calls: 2, prepare: own('/password', { password: PASSWORD }) },

    createKey: { who: 'admin', prepare: () => ['/v1/keys', { name: 'Bot', scopes: ['rpg'] }] },
    listKeys: { who: 'admin', prepare: () => ['/v1/keys'] },
    getCurrentKey: { who: 'server sessions rpg support admin', prepare: () => ['/v1/keys/current'] },
    revokeKey: { who: 'admin', prepare: async () => [`/v1/keys/${(await make.key('rpg')).id}`] },

    createRegion: { who: 'admin', prepare: () => ['/v1/regions', { name: `Region ${++made}` }] },
    listRegions: { who: 'public', prepare: () => ['/v1/regions'] },
    deleteRegion: {
      who: 'admin',
      prepare: async () => [await created(api.admin, '/v1/regions', { name: `Region ${++made}` })],
    },

    createPlayer: { who: 'server admin', prepare: () => ['/v1/players', identity()] },
    listPlayers: { who: READERS, prepare: () => ['/v1/players?search=pl&region=europe&state=active'] },
    getPlayer: { who: READERS, prepare: own('') },
    updatePlayer: { who: `${SELF} support`, prepare: own('', { region: 'Asia' }) },
    erasePlayer: { who: 'owner support admin', calls: 2, prepare: own('') },
    setPlayerState: { who: 'support admin', prepare: own('/state', { state: 'inactive' }) },

    createGame: {
      who: 'admin',
      prepare: () => [
        '/v1/games',
        { reference: `SAMPLE${1000 + ++made}`, name: `Sample ${made}`, url: 'https://example.com' },
      ],
    },
    listGames: { who: READERS, prepare: () => ['/v1/games'] },
    getGame: { who: READERS, prepare: ofGame('') },
    updateGame: { who: 'admin', prepare: ofGame('', { rated: true }) },
    deleteGame: { who: 'admin', prepare: ofGame('') },

    recordPurchase: {
      who: 'server admin',
      prepare: ({ id }) => ofGame('/purchases', { playerId: id, price: '5' })(),
    },
    listGamePurchases: { who: 'server admin', prepare: ofGame('/purchases') },
    listPlayerPurchases: { who: SELF, prepare: own('/purchases') },
    refundPurchase: {
      who: 'server admin',
      prepare: async ({ id }) => [
        `${await created(make.server, `${await game()}/purchases`, { playerId: id, price: '5' })}/refund`,
      ],
    },

    createMatch: {
      who: SELF,
      prepare: (owner) => ofGame('/matches', { ...single(owner), state: 'finished' })(),
    },
    listGameMatches: { who: READERS, prepare: ofGame('/matches?state=finished&region=Europe') },
    listDisputes: { who: 'server admin', prepare: () => ['/v1/disputes'] },
    listPlayerMatches: { who: READERS, prepare: own('/matches') },
    getMatch: { who: READERS, prepare: async () => [await lobby()] },
    joinMatch: { who: SELF, prepare: async ({ id }) => [`${await lobby()}/players/${id}`] },
    leaveMatch: { who: SELF, prepare: async ({ id }) => [`${await lobby()}/players/${id}`] },
    setScore: {
      who: SELF,
      prepare: async (owner) => [`${await match(single(owner))}/players/${owner.id}/score`, { score: 5 }],
    },
    setMatchState: {
      who: `${SELF} support`,
      prepare: async (owner, kind) => [
        `${kind === 'support' ? await disputedMatch(api, make) : await match(single(owner))}/state`,
        { state: 'finished' },
      ],
    },
    voidMatch: { who: `${SELF} support`, prepare: async (owner) => [await match(single(owner))] },

    createBadge: { who: 'admin', prepare: ofGame('/badges', newBadge) },
    listBadges: { who: READERS, prepare: ofGame('/badges') },
    getBadge: { who: READERS, prepare: async () => [await badge()] },
    updateBadge: { who: 'admin', prepare: async () => [await badge(), { threshold: 2 }] },
    deleteBadge: { who: 'admin', prepare: async () => [await badge()] },
    listPlayerBadges: { who: READERS, prepare: own('/badges') },
    revokePlayerBadge: {
      who: 'support admin',
      async prepare(owner) {
        const played = await make.game();
        const { id } = await ok(api.admin.post(`${played.path}/badges`, newBadge));
        await make.finishedMatch(played, [owner, 5]);
        return [`/v1/players/${owner.id}/badges/${id}`];
      },
    },

    listPlayerGames: { who: READERS, prepare: own('/games') },
    getPlayerStatistics: { who: READERS, prepare: own('/statistics') },
    getGameStatistics: { who: READERS, prepare: ofGame('/statistics') },
    listGameDays: { who: 'server support admin', prepare: ofGame('/statistics/days') },
    // The request makes none. These are the steps of the run that it starts, which here shares its database.
    refreshStatistics: { who: 'admin', calls: 9, warmUp: true, prepare: () => ['/v1/statistics/refresh'] },

    addFriend: { who: SELF, prepare: pair('friends') },
    removeFriend: { who: SELF, prepare: pair('friends') },
    listFriends: { who: SELF, prepare: own('/friends') },
    blockPlayer: { who: SELF, prepare: pair('blocks') },
    unblockPlayer: { who: SELF, prepare: pair('blocks') },
    listBlocks: { who: SELF, prepare: own('/blocks') },

    createConversation: {
      who: 'player',
      prepare: ({ id }) => ['/v1/conversations', { name: 'Squad', memberIds: [id] }],
    },
    listConversations: { who: 'player support admin', prepare: () => ['/v1/conversations'] },
    getConversation: { who: MEMBERS, prepare: ofChat('') },
    updateConversation: { who: MEMBERS, prepare: ofChat('', { name: 'Renamed' }) },
    addMember: {
      who: MEMBERS,
      prepare: async (owner) => ofChat(`/members/${(await make.player()).id}`)(owner),
    },
    removeMember: { who: MEMBERS, prepare: (owner) => ofChat(`/members/${owner.id}`)(owner) },
    markRead: { who: 'owner', prepare: ofChat('/read', { number: 0 }) },
    sendMessage: { who: 'owner', prepare: ofChat('/messages', { text: 'gg' }) },
    listMessages: { who: MEMBERS, prepare: ofChat('/messages?after=0') },
    deleteMessage: {
      who: MEMBERS,
      prepare: async (owner) => [
        await created(owner, `${await chat(owner)}/messages`, { text: 'gg' }, 'number'),
      ],
    },
  };
}
