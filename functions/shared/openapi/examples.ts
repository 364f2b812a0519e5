// What /docs fills in for each request. From top to bottom they all succeed on fresh demo data, so each one that
// changes or deletes something aims at what an earlier one made: HERON is the player that `register` adds.

import { CROWD_GAMES, CROWD_SIZE } from '../../../schema/demo/crowd.ts';
import { DEMO_REPORTS } from '../../../schema/demo/moderation.ts';
import {
  DEMO_CONVERSATIONS,
  DEMO_DAYS_PLAYED,
  DEMO_GAMES,
  DEMO_PLAYERS,
} from '../../../schema/demo/platform.ts';
import { DEMO_GUEST, DEMO_HOST } from '../../../schema/demo/rpg-users.ts';
import { RUNNER_BADGES } from '../../../schema/demo/runner.ts';

interface Example {
  /** Path fields that differ from the example in their schema, and headers. */
  readonly parameters?: Readonly<Record<string, string | number>>;
  readonly body?: object;
}

const password = 'correct horse battery';
const namedPlayers = Object.values(DEMO_PLAYERS).flat().length;
const HERON = namedPlayers + CROWD_SIZE + 1;
const SWALLOW = HERON + 1;
const newGame = { reference: 'PAPERPLANE' };
const SHOP_BADGES = 1;
const demoBadges =
  DEMO_GAMES.flatMap(({ badges }) => Object.keys(badges)).length + SHOP_BADGES + RUNNER_BADGES.length;
const newBadge = { id: demoBadges + 1 };
const newMatch = { number: DEMO_DAYS_PLAYED * Object.keys(DEMO_PLAYERS).length + CROWD_GAMES[0].matches + 1 };
const newPurchase = { id: CROWD_GAMES.reduce((sum, { buyers }) => sum + buyers, namedPlayers) + 1 };
const newConversation = { id: Object.keys(DEMO_CONVERSATIONS).length + 1 };
const turnBased = { reference: 'NOUGHTS001', number: 1 };

const PLATFORM: Readonly<Record<string, Example>> = {
  register: { body: { username: 'Grey Heron', email: 'heron@example.com', region: 'Europe', password } },
  login: { body: { login: 'Grey Heron', password } },
  refresh: { body: { refreshToken: '<the refreshToken that signing in gave>' } },
  logout: { body: { everywhere: false } },
  setPassword: { parameters: { id: HERON }, body: { password: 'another horse battery' } },
  createKey: { body: { name: 'Test server', scopes: ['server'] } },
  revokeKey: { parameters: { id: 2 } },
  createRegion: { body: { name: 'Antarctica' } },
  deleteRegion: { parameters: { id: 4 } },
  createPlayer: { body: { username: 'Barn Swallow', email: 'swallow@example.com', region: 'Europe' } },
  updatePlayer: { parameters: { id: SWALLOW }, body: { username: 'Sand Martin' } },
  erasePlayer: { parameters: { id: SWALLOW }, body: {} },
  setPlayerState: { parameters: { id: 5 }, body: { state: 'active', reason: 'Back from a break' } },
  putProvider: { parameters: { name: 'forum' }, body: { kind: 'custom' } },
  deleteProvider: { parameters: { name: 'forum' } },
  signInWithProvider: { body: { proof: 'make-this-at-random-and-keep-it-on-the-device', region: 'Europe' } },
  linkIdentity: { parameters: { id: HERON }, body: { proof: 'another-secret-made-at-random-on-a-device' } },
  listIdentities: { parameters: { id: HERON } },
  unlinkIdentity: { parameters: { id: HERON }, body: {} },
  requestPasswordReset: { body: { email: 'heron@example.com' } },
  // The code is for player 1, whose token the examples further down need.
  resetPassword: { body: { code: '<the code that was mailed, or made above>', password } },

  createGame: { body: { ...newGame, name: 'Paper Plane', url: 'https://example.com/paper-plane' } },
  updateGame: { parameters: newGame, body: { requiresPurchase: true } },
  deleteGame: { parameters: newGame },
  recordPurchase: { body: { playerId: HERON, price: '19.99', currency: 'EUR' } },
  refundPurchase: { parameters: newPurchase },

  createMatch: {
    body: {
      kind: 'multiplayer',
      region: 'Europe',
      maxPlayers: 4,
      state: 'waiting_for_players',
      players: [{ playerId: 2 }, { playerId: 3 }],
    },
  },
  joinMatch: { parameters: newMatch },
  leaveMatch: { parameters: { ...newMatch, playerId: 3 } },
  claimMatch: { parameters: newMatch, body: { connection: 'wss://eu1.example.com/rooms/42' } },
  setMatchState: { parameters: newMatch, body: { state: 'in_progress' } },
  setScore: { parameters: newMatch, body: { score: 1200 } },
  takeTurn: { parameters: turnBased, body: { number: 3, data: { cell: 2 } } },
  listTurns: { parameters: turnBased },
  reportResult: {
    parameters: turnBased,
    body: {
      players: [
        { playerId: 1, score: 0 },
        { playerId: 2, score: 1 },
      ],
    },
  },
  listReportedResults: { parameters: turnBased },
  resign: { parameters: turnBased },
  createBoard: {
    body: { key: 'fastest-lap', name: 'Fastest lap', order: 'lowest', periods: ['day', 'all'], decimals: 3 },
  },
  updateBoard: { body: { clientScores: true, min: 20 } },
  submitScore: {
    parameters: { key: 'top-score' },
    body: { playerId: 2, score: 1500, details: { ship: 'Comet' } },
  },
  listEntries: { parameters: { key: 'top-score' } },
  deleteEntries: { parameters: { key: 'top-score', playerId: 2 } },
  createParty: { body: { playerId: 2 } },
  joinParty: { body: { playerId: 3, code: "<the party's code>" } },
  getParty: { parameters: { id: 2 } },
  removePartyMember: { parameters: { id: 2, playerId: 3 } },
  joinQueue: { parameters: { playerId: 4 }, body: { size: 4 } },
  pollQueue: { parameters: { playerId: 4 } },
  leaveQueue: { parameters: { playerId: 4 } },

  createSeason: {
    body: { name: 'Far future', startsAt: '2090-01-01T00:00:00Z', endsAt: '2090-04-01T00:00:00Z' },
  },
  updateSeason: { parameters: { id: 3 }, body: { endsAt: '2090-05-01T00:00:00Z' } },
  deleteSeason: { parameters: { id: 3 } },
  putSave: { body: { level: 3, lives: 2 } },

  putResource: { parameters: { key: 'gems' }, body: { name: 'Gems', kind: 'currency', max: 9999 } },
  deleteResource: { parameters: { key: 'gems' } },
  putOffer: {
    parameters: { key: 'sale' },
    body: { name: 'Hull sale', price: { coins: 250 }, grants: { 'hull.gold': 1 } },
  },
  deleteOffer: { parameters: { key: 'sale' } },
  createTransaction: { body: { changes: { coins: 25, jumps: 3 }, reason: 'Finished level 3' } },

  createBadge: { body: { name: 'Wingmate', threshold: 500, imageUrl: 'https://example.com/wingmate.png' } },
  updateBadge: { parameters: newBadge, body: { threshold: 600 } },
  deleteBadge: { parameters: newBadge },
  refreshStatistics: { body: { full: false } },

  addFriend: { parameters: { otherId: HERON } },
  removeFriend: { parameters: { otherId: HERON } },
  blockPlayer: { parameters: { otherId: HERON } },
  unblockPlayer: { parameters: { otherId: HERON } },
  createConversation: { body: { name: 'Night shift', memberIds: [2] } },
  updateConversation: { parameters: newConversation, body: { name: 'Early shift' } },
  addMember: { parameters: { ...newConversation, playerId: 3 } },
  removeMember: { parameters: { ...newConversation, playerId: 3 } },
  markRead: { body: { number: 4 } },
  sendMessage: { body: { text: 'Rematch?' } },
  deleteMessage: { parameters: { number: 5 } },

  mutePlayer: { parameters: { id: HERON }, body: { reason: 'Spam' } },
  unmutePlayer: { parameters: { id: HERON } },
  createReport: { body: { playerId: 2, reason: 'Rude in chat', conversationId: 1, messageNumber: 2 } },
  setReportState: {
    parameters: { id: DEMO_REPORTS.length + 1 },
    body: { state: 'closed', note: 'Only a joke' },
  },
  removeResults: { parameters: { id: HERON } },

  // Paused, as the demo's own webhook is, so that trying these out sends nothing.
  createWebhook: { body: { url: 'https://example.com/gameon', types: ['match.finished'], paused: true } },
  updateWebhook: { parameters: { id: 2 }, body: { types: ['match.finished', 'player.erased'] } },
  deleteWebhook: { parameters: { id: 2 } },
};

// The demo's RPG game 1 is in play, and its game 2 is a lobby.
const host = { 'Discord-User-Id': DEMO_HOST };
const inLobby = { ...host, id: 2 };
const master = { 'Game-Master': 'true' };
const NEW_ITEM = 40;
const NEW_SKILL = 10;
const NEW_ENTITY = 70;
const NEW_EVENT = 13;
const NEW_DIALOG = 13;

const RPG: Readonly<Record<string, Example>> = {
  createRpgGame: { parameters: host, body: { channelId: '41771983423143937' } },
  listRpgGames: { parameters: host },
  joinRpgGame: { parameters: { 'Discord-User-Id': DEMO_GUEST }, body: { token: "<the lobby's token>" } },
  getRpgGame: { parameters: host },
  deleteRpgGame: { parameters: { ...host, id: 3 } },
  setRpgReady: { parameters: inLobby, body: { ready: true } },
  startRpgGame: { parameters: inLobby, body: { campaignId: 1 } },
  setRpgCharacter: { parameters: inLobby, body: { name: 'Isolde', class: 'Warden', race: 'Human' } },
  leaveRpgGame: { parameters: inLobby },
  resumeRpgGame: { parameters: inLobby },
  finishRpgGame: { parameters: inLobby },
  skipRpgTurn: { parameters: host },
  removeRpgUser: { parameters: { ...host, discordId: DEMO_GUEST } },
  getRpgView: { parameters: host },
  takeRpgAction: { parameters: host, body: { type: 'end_turn' } },
  listRpgLog: { parameters: host },
  getRpgMap: { parameters: host },
  getRpgMapPng: { parameters: host },

  deleteRpgCampaign: { parameters: { id: 3 } },
  createRpgItem: { body: { name: 'Eel spear', fits: 'twoHands', damage: 5, basePrice: 12 } },
  updateRpgItem: { parameters: { id: NEW_ITEM }, body: { damage: 6 } },
  deleteRpgItem: { parameters: { id: NEW_ITEM } },
  createRpgSkill: { body: { name: 'Poultice', effect: 'heal', power: 6, cost: 2 } },
  updateRpgSkill: { parameters: { id: NEW_SKILL }, body: { cooldown: 2 } },
  deleteRpgSkill: { parameters: { id: NEW_SKILL } },

  createRpgEntity: {
    parameters: master,
    body: { name: 'Cellar rat', x: 3, y: 2, creature: { attributes: { hp: 6 } } },
  },
  listRpgEntities: { parameters: master },
  getRpgEntity: { parameters: master },
  updateRpgEntity: { parameters: { ...master, entityId: NEW_ENTITY }, body: { name: 'Giant rat' } },
  deleteRpgEntity: { parameters: { ...master, entityId: NEW_ENTITY } },
  createRpgEvent: { parameters: master, body: { x: 3, y: 2, content: 'The floor creaks.' } },
  listRpgEvents: { parameters: master },
  getRpgEvent: { parameters: master },
  updateRpgEvent: { parameters: { ...master, eventId: NEW_EVENT }, body: { range: 2 } },
  deleteRpgEvent: { parameters: { ...master, eventId: NEW_EVENT } },
  createRpgDialog: { parameters: master, body: { speakerId: 1, content: 'Mind the third step.' } },
  listRpgDialogs: { parameters: master },
  getRpgDialog: { parameters: master },
  updateRpgDialog: { parameters: { ...master, dialogId: NEW_DIALOG }, body: { status: 'not_available' } },
  deleteRpgDialog: { parameters: { ...master, dialogId: NEW_DIALOG } },
};

/** By operation id. A body that is not here is the first example in its schema. */
export const EXAMPLES: Readonly<Record<string, Example>> = {
  ...PLATFORM,
  ...RPG,
  searchDominoSet: { body: { mode: 'longest' } },
};
