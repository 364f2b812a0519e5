export const REGIONS = ['North', 'South'];

export const FREE = 'FREE000001';
export const PAID = 'PAID000001';
export const RATED = 'RATED00001';
/** Has saves, boards, balances and matches in turns. */
export const ARCADE = 'ARCADE0001';
/** Its turns have deadlines. */
export const TIMED = 'TIMED00001';

export const PRIZES = [
  { period: 'season', upToRank: 1, grants: { coins: 50, trophy: 1 } },
  { period: 'season', upToRank: 3, grants: { coins: 10 } },
];
export const BOARDS = {
  best: { order: 'highest', keep: 'best', clientScores: true },
  laps: { order: 'lowest', keep: 'latest', clientScores: true },
  cup: { order: 'highest', keep: 'sum', clientScores: true, periods: ['all', 'season'], rewards: PRIZES },
  played: { order: 'highest', keep: 'sum', fromMatches: true },
};
export const OFFERS = {
  hat: { price: { coins: 30 }, grants: { hat: 1 } },
  gift: { price: {}, grants: { coins: 25 }, limit: 2 },
};
const RESOURCES = { coins: 'currency', hat: 'item', trophy: 'counter' };
const EVENTS = [
  'player.created',
  'player.erased',
  'purchase.recorded',
  'match.finished',
  'board.period_closed',
];

/** One room, so that trading, fighting and looting are all a step away. */
export const CAMPAIGN = {
  name: 'The Market',
  items: {
    Sword: { fits: 'hand', damage: 6, basePrice: 10 },
    Cap: { fits: 'helmet', armor: 1, basePrice: 4 },
    Tonic: { effect: 'heal', power: 8, basePrice: 5 },
  },
  classes: { Fighter: { money: 30, equipment: { rightHand: 'Sword' }, pack: { Tonic: 2 } } },
  races: { Human: {} },
  creatures: {
    Pedlar: { role: 'merchant', money: 50, pack: { Cap: 3, Tonic: 5 } },
    Rat: { attributes: { hp: 3, strength: 1 }, money: 7, pack: { Cap: 1 } },
  },
  map: {
    rows: ['######', '#@.r.#', '#.p..#', '#....#', '######'],
    legend: { p: { creature: 'Pedlar' }, r: { creature: 'Rat' } },
  },
  events: { Out: { content: 'Daylight.', range: 0, wins: true, at: [{ x: 4, y: 3 }] } },
};

/** What the release can do too. Gives the keys and the campaign that all clients share. */
export async function setUp(admin, history) {
  const create = async (path, body) => (await admin('POST', path, { body })).body;
  for (const name of REGIONS) await create('/regions', { name });
  for (const reference of [FREE, PAID, RATED]) {
    const flags = { requiresPurchase: reference === PAID, rated: reference === RATED };
    await create('/games', { reference, name: reference, url: 'https://example.com', ...flags });
    history.games.push(reference);
  }
  return {
    serverKey: (await create('/keys', { name: 'Game servers', scopes: ['server', 'sessions'] })).key,
    botKey: (await create('/keys', { name: 'Bots', scopes: ['rpg'] })).key,
    campaignId: (await create('/rpg/campaigns', CAMPAIGN)).id,
  };
}

/** What came after the release. */
export async function setUpNewFeatures(admin, history, receiver) {
  const game = { url: 'https://example.com', clientMatches: true };
  await admin('POST', '/games', { body: { ...game, reference: ARCADE, name: ARCADE } });
  await admin('POST', '/games', { body: { ...game, reference: TIMED, name: TIMED, turnSeconds: 10 } });
  await admin('PUT', '/providers/device', { body: { kind: 'device' } });
  await admin('PUT', '/providers/forum', { body: { kind: 'custom' } });
  for (const [key, kind] of Object.entries(RESOURCES)) {
    await admin('PUT', `/games/${ARCADE}/resources/${key}`, { body: { name: key, kind } });
  }
  for (const [key, offer] of Object.entries(OFFERS)) {
    await admin('PUT', `/games/${ARCADE}/offers/${key}`, { body: { name: key, ...offer } });
  }
  for (const [key, board] of Object.entries(BOARDS)) {
    await admin('POST', `/games/${ARCADE}/boards`, { body: { key, name: key, ...board } });
  }
  const webhook = await admin('POST', '/webhooks', { body: { url: receiver.url, types: EVENTS } });
  receiver.trust(webhook.body.secret);
  history.games.push(ARCADE);
}
