import { encodeCursor } from '../../../functions/shared/http/paging.ts';
import { daysAgo } from '../../functions/platform/days/fixtures.ts';
import { ok } from '../../support/http.ts';
import {
  BUSY_CONVERSATION,
  BUSY_WEBHOOK,
  HEAVY_PLAYER,
  HOT_BOARD,
  HOT_GAME,
  LONG_MATCH,
  QUIET_REGION,
  RATED_GAME,
} from './rows.ts';

/** Reads of the heavy player and the hot game, late pages, and filters that match little. */
export async function hardReads({ api, players, row }) {
  const [game, player] = [`/v1/games/${HOT_GAME}`, `/v1/players/${HEAVY_PLAYER}`];
  const chat = `/v1/conversations/${BUSY_CONVERSATION}`;
  const { accessToken } = await ok(api.admin.post(`${player}/sessions`));
  const { id: oldMatch } = await row(`
    select match_id as id from platform.match_players where player_id = ${HEAVY_PLAYER} order by 1 offset 100 limit 1`);
  const { nextCursor: secondPage } = await ok(api.admin.get(`${game}/leaderboard`));
  const entries = `${game}/boards/${HOT_BOARD}/entries`;
  const { nextCursor: laterEntries } = await ok(api.admin.get(entries));
  const deliveries = `/v1/webhooks/${BUSY_WEBHOOK}/deliveries`;
  const from = (position) => `cursor=${encodeCursor(position)}`;

  const asAdmin = {
    'players, late page': `/v1/players?${from(players - 500)}`,
    'players, late page of a region': `/v1/players?region=Europe&${from(players - 500)}`,
    'players, banned': '/v1/players?state=banned',
    'players, quiet region': `/v1/players?region=${QUIET_REGION}`,
    'players, banned in a region': '/v1/players?state=banned&region=Europe',
    'players, inactive in a quiet region': `/v1/players?state=inactive&region=${QUIET_REGION}`,
    'search, one letter': '/v1/players?search=a',
    'search, late page': `/v1/players?search=a&${from('ao')}`,
    'search, no match': '/v1/players?search=zz',
    'search, email': '/v1/players?search=nobody@',
    'search, quiet region': `/v1/players?search=a&region=${QUIET_REGION}&limit=2`,
    'search, banned': '/v1/players?search=a&state=banned&limit=5',
    'find, one letter': '/v1/players?find=a',
    'find, a display name': '/v1/players?find=sir%20a',
    'find, an id': `/v1/players?find=${players - 500}&limit=1`,
    'find, no match': '/v1/players?find=zz',
    'disputes, many': '/v1/disputes?limit=5',
    'hot game, disputed matches': `${game}/matches?disputed=true&limit=2`,
    'a party among many': '/v1/players/1001/party',
    'long match, turns': `${game}/matches/${LONG_MATCH}/turns`,
    'long match, newest turns': `${game}/matches/${LONG_MATCH}/turns?after=${players / 10 - 20}`,
    'long match, reported results': `${game}/matches/${LONG_MATCH}/result`,
    'busy webhook': `/v1/webhooks/${BUSY_WEBHOOK}`,
    'busy webhook, deliveries': deliveries,
    'busy webhook, late page': `${deliveries}?${from(200)}`,
    'busy webhook, failed deliveries': `${deliveries}?state=failed&limit=2`,
    'busy webhook, pending deliveries': `${deliveries}?state=pending`,
    'conversations, late page': `/v1/conversations?${from(200)}`,
    'hot game, a year of daily figures': `${game}/statistics/days?from=${daysAgo(365)}`,
    'hot game, purchases': `${game}/purchases`,
    'purchases, much bought game': `/v1/games/${RATED_GAME}/purchases`,
    'purchases, late page': `/v1/games/${RATED_GAME}/purchases?${from(500)}`,
    'quiet game, matches': '/v1/games/GAME000020/matches',
    'quiet game, matches in a quiet region': `/v1/games/GAME000020/matches?region=${QUIET_REGION}`,
    'leaderboard, by rating': `/v1/games/${RATED_GAME}/leaderboard?by=rating`,
    'leaderboard, a season': `/v1/games/${RATED_GAME}/leaderboard?by=rating&season=2`,
    'leaderboard, deep rank': `${game}/leaderboard?around=${players - 1000}`,
    'leaderboard, deep rank in a region': `${game}/leaderboard?region=Europe&around=${players - 999}`,
    'board, deep rank': `${entries}?around=${players - 1000}`,
  };
  const asPlayer = {
    'hot game, statistics': `${game}/statistics`,
    'hot game, a save': `${game}/players/me/saves/slot1`,
    'hot game, saves': `${game}/players/me/saves`,
    'hot game, badges': `${game}/badges`,
    'hot game, an old match': `${game}/matches/100`,
    'leaderboard, top': `${game}/leaderboard?limit=100`,
    'leaderboard, second page': `${game}/leaderboard?cursor=${secondPage}`,
    'leaderboard, by best': `${game}/leaderboard?by=best`,
    'leaderboard, quiet region': `${game}/leaderboard?region=${QUIET_REGION}`,
    'leaderboard, friends': `${game}/leaderboard?friendsOf=me`,
    'leaderboard, around the heavy player': `${game}/leaderboard?around=me`,
    'board, top': `${entries}?limit=100`,
    'board, today': `${entries}?period=day`,
    'board, second page': `${entries}?cursor=${laterEntries}`,
    'board, quiet region': `${entries}?region=${QUIET_REGION}`,
    'board, friends': `${entries}?friendsOf=me`,
    'board, around the heavy player': `${entries}?around=me`,
    'hot game, matches, late page': `${game}/matches?${from(200)}`,
    'heavy player, matches, late page': `${player}/matches?${from(oldMatch)}`,
    'heavy player, friends, late page': `${player}/friends?${from(players * 0.6)}`,
    'hot game, offers': `${game}/offers`,
    'heavy player, balances': `${game}/players/me/balances`,
    'heavy player, transactions': `${game}/players/me/transactions`,
    'heavy player, transactions, late page': `${game}/players/me/transactions?${from(players * 1.5)}`,
    'heavy player, badge progress': `${game}/players/me/badges`,
    'heavy player, friend requests': `${player}/friends?state=sent`,
    'heavy player, conversations': '/v1/conversations',
    'busy conversation': chat,
    'messages, newest': `${chat}/messages`,
    'messages, oldest': `${chat}/messages?after=0`,
    'messages, late page': `${chat}/messages?${from(['before', 200])}`,
  };
  for (const list of ['matches', 'games', 'badges', 'statistics', 'friends', 'blocks', 'purchases'])
    asPlayer[`heavy player, ${list}`] = `${player}/${list}`;
  asPlayer['hot game, matches'] = `${game}/matches`;
  for (const filter of MATCH_FILTERS) {
    asPlayer[`hot game, matches?${filter}`] = `${game}/matches?${filter}`;
    asPlayer[`heavy player, matches?${filter}`] = `${player}/matches?${filter}`;
  }

  const gets = (paths, credential) =>
    Object.entries(paths).map(([name, path]) => [name, () => ['GET', path, undefined, credential]]);
  return Object.fromEntries([...gets(asAdmin), ...gets(asPlayer, accessToken)]);
}

/** A limit keeps a page as full at one size as at the other. */
const MATCH_FILTERS = [
  'state=finished',
  'state=to_be_started',
  'state=waiting_for_players&limit=5',
  'claimable=true&limit=5',
  'claimable=false',
  `from=${daysAgo(200)}&to=${daysAgo(194)}&limit=5`,
  'region=Europe',
  'region=Oceania',
  `region=${QUIET_REGION}`,
  'state=to_be_started&region=Europe',
  `state=waiting_for_players&region=${QUIET_REGION}`,
  `claimable=true&region=${QUIET_REGION}`,
];
