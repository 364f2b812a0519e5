import { pageOf } from '../../shared/http/paging.ts';
import { gamePath } from '../games/schemas.ts';
import { PLAYER_OR_SERVER, route } from '../route.ts';
import { authorizeFriendsOf } from './friends-of.ts';
import { readLeaderboard } from './queries.ts';
import { leaderboardEntry, leaderboardQuery } from './schemas.ts';

export const leaderboardRoutes = [
  route({
    id: 'getLeaderboard',
    method: 'get',
    path: '/v1/games/{reference}/leaderboard',
    summary: "Rank a game's players",
    description:
      'Highest first, and by player id within a tie. Ranks are counted among the players whom ' +
      '`region` and `friendsOf` leave. Banned and erased players hold no rank. `points` ranks those ' +
      'with a finished match that is not void, `best` those with a score in one, and `rating` those ' +
      'who have finished a rated match. With `season`, a player has the rating that their last match ' +
      'in that season left.',
    access: PLAYER_OR_SERVER,
    request: { params: gamePath, query: leaderboardQuery },
    status: 200,
    response: pageOf(leaderboardEntry),
    errors: [
      'game_not_found',
      'region_not_found',
      'player_not_found',
      'player_not_ranked',
      'season_not_found',
    ],
    handle({ caller, params, query }, { database }) {
      authorizeFriendsOf(caller, query.friendsOf);
      return readLeaderboard(database, params.reference, query);
    },
  }),
];
