import type { Api, Schemas } from '../../client/client.ts';
import { findPlayerId } from './lookups.ts';
import type { Noun } from './noun.ts';
import { findSeason } from './seasons.ts';
import type { Columns } from './table.ts';
import { gamePath, oneOf, optional } from './values.ts';
import type { VerbContext } from './verb-context.ts';

const MEASURES = ['points', 'best', 'rating'] as const;

export const RANK_COLUMNS: Columns<Schemas['LeaderboardEntry']> = {
  Rank: (entry) => entry.rank,
  Id: (entry) => entry.playerId,
  Username: (entry) => entry.username,
  Value: (entry) => entry.value,
  'Display name': (entry) => entry.displayName,
};

export type ViewOptions = { region?: string; friendsOf?: string; around?: string };

export const VIEW_OPTIONS = {
  '--region <region>': "only this region's players",
  '--friends-of <player>': 'only this player and their friends',
  '--around <player>': 'start a little above this player',
};

export async function viewOf(
  api: Api,
  { region, friendsOf, around }: ViewOptions,
): Promise<{ region?: string; friendsOf?: number; around?: number }> {
  const idOf = (text: string): Promise<number> => findPlayerId(api, text);
  return { region, friendsOf: await optional(idOf, friendsOf), around: await optional(idOf, around) };
}

export const leaderboards: Noun = {
  name: 'leaderboards',
  summary: "players' ranks in a game",
  verbs: [
    {
      usage: 'show <game>',
      summary: "rank a game's players",
      example: 'MOONRACE01 --by best --around Ada',
      kind: 'list',
      options: {
        '--by <measure>': `${MEASURES.join(', ')} (default: points)`,
        '--season <season>': "this season's ratings",
        ...VIEW_OPTIONS,
      },
      async run({ api, options, list }: VerbContext<ViewOptions & { by?: string; season?: string }>, game) {
        const path = gamePath(game);
        const season = await optional((text) => findSeason(api, game, text), options.season);
        const view = {
          by: optional((text) => oneOf(text, '--by', MEASURES), options.by ?? (season && 'rating')),
          season: season?.id,
          ...(await viewOf(api, options)),
        };
        await list(RANK_COLUMNS, (page) =>
          api.GET('/v1/games/{reference}/leaderboard', { params: { path, query: { ...page, ...view } } }),
        );
      },
    },
  ],
};
