import { type Api, answerOf, type Schemas } from '../../client/client.ts';
import { formatAmounts, readAmounts } from './amounts.ts';
import {
  describePlayer,
  findInList,
  findPlayer,
  findPlayerId,
  GAME_OR_PLAYER,
  type GameOrPlayer,
  gameOrPlayer,
  holderPath,
  inGame,
} from './lookups.ts';
import type { Noun } from './noun.ts';
import { type Columns, time } from './table.ts';
import { gamePath, integer, optional, someChange } from './values.ts';
import type { VerbContext } from './verb-context.ts';

const COLUMNS: Columns<Schemas['Badge']> = {
  Id: (badge) => badge.id,
  Game: (badge) => badge.game,
  Name: (badge) => badge.name,
  Threshold: (badge) => badge.threshold,
  Counter: (badge) => badge.counter,
  Grants: (badge) => formatAmounts(badge.grants),
  Image: (badge) => badge.imageUrl,
};
const AWARDS: Columns<Schemas['Award']> = {
  Id: (award) => award.badgeId,
  Game: (award) => award.game,
  Name: (award) => award.name,
  Awarded: (award) => time(award.awardedAt),
};
const PROGRESS: Columns<Schemas['BadgeProgress']> = {
  Id: (badge) => badge.id,
  Name: (badge) => badge.name,
  Progress: ({ progress, threshold, counter }) => `${progress} of ${threshold} ${counter ?? 'points'}`,
  Awarded: (badge) => time(badge.awardedAt),
};

const ACHIEVEMENT = {
  '--counter <key>': 'the counter that the threshold applies to; "" for points',
  '--grants <amounts>': 'what it pays, as in coins=100,gems=2; "" for nothing',
};

interface AchievementOptions {
  readonly counter?: string;
  readonly grants?: string;
}

function achievementOf({
  counter,
  grants,
}: AchievementOptions): Partial<Pick<Schemas['Badge'], 'counter' | 'grants'>> {
  return {
    counter: counter?.trim() === '' ? null : counter,
    grants: optional(readAmounts, grants, '--grants'),
  };
}

function findBadge(api: Api, game: string, badge: string): Promise<Schemas['Badge']> {
  const path = gamePath(game);
  return findInList('badge', badge, (query) =>
    api.GET('/v1/games/{reference}/badges', { params: { path, query } }),
  );
}

export const badges: Noun = {
  name: 'badges',
  summary: "each game's badges, and who has earned them",
  verbs: [
    {
      usage: 'create <game> <name> <threshold> <image-url>',
      summary: 'add a badge',
      example: 'MOONRACE01 Ace 100 https://example.com/ace.png',
      options: ACHIEVEMENT,
      async run({ api, options, show }: VerbContext<AchievementOptions>, game, name, threshold, imageUrl) {
        const params = { path: gamePath(game) };
        const body = {
          name,
          threshold: integer(threshold, 'The threshold'),
          imageUrl,
          ...achievementOf(options),
        };
        show(COLUMNS, await answerOf(api.POST('/v1/games/{reference}/badges', { params, body })));
      },
    },
    {
      usage: 'list',
      summary: "list a game's badges, or those that a player has earned",
      example: '--game MOONRACE01',
      kind: 'list',
      options: GAME_OR_PLAYER,
      async run({ api, options, list }: VerbContext<GameOrPlayer>) {
        const path = await gameOrPlayer(api, options);
        await ('id' in path
          ? list(
              AWARDS,
              await inGame(api, options, (query) =>
                api.GET('/v1/players/{id}/badges', { params: { path, query } }),
              ),
            )
          : list(COLUMNS, (query) => api.GET('/v1/games/{reference}/badges', { params: { path, query } })));
      },
    },
    {
      usage: 'update <game> <badge>',
      summary: "change a badge's name, threshold, image, counter or grants",
      example: 'MOONRACE01 Ace --threshold 50',
      options: {
        '--name <name>': 'the new name',
        '--threshold <points>': 'the new threshold',
        '--image-url <url>': 'the new image',
        ...ACHIEVEMENT,
      },
      async run(
        {
          api,
          options,
          show,
        }: VerbContext<AchievementOptions & { name?: string; threshold?: string; imageUrl?: string }>,
        game,
        badge,
      ) {
        const threshold = optional(integer, options.threshold, '--threshold');
        const body = someChange({
          name: options.name,
          threshold,
          imageUrl: options.imageUrl,
          ...achievementOf(options),
        });
        const { id, game: reference } = await findBadge(api, game, badge);
        const params = { path: { reference, id } };
        show(COLUMNS, await answerOf(api.PATCH('/v1/games/{reference}/badges/{id}', { params, body })));
      },
    },
    {
      usage: 'progress <game> <player>',
      summary: "list a game's badges, with how near a player is to each",
      example: 'MOONRACE01 Ada',
      kind: 'list',
      async run({ api, list }, game, player) {
        const path = await holderPath(api, game, player);
        await list(PROGRESS, (query) =>
          api.GET('/v1/games/{reference}/players/{id}/badges', { params: { path, query } }),
        );
      },
    },
    {
      usage: 'award <game> <badge> <player>',
      summary: 'give a player a badge, with its grants',
      example: 'MOONRACE01 Ace Ada',
      async run({ api, show }, game, badge, player) {
        const { id: badgeId } = await findBadge(api, game, badge);
        const params = { path: { id: await findPlayerId(api, player), badgeId } };
        show(AWARDS, await answerOf(api.PUT('/v1/players/{id}/badges/{badgeId}', { params })));
      },
    },
    {
      usage: 'revoke <game> <badge> <player>',
      summary: 'take a badge from one player',
      example: 'MOONRACE01 Ace Ada',
      kind: 'destroys',
      async run({ api, confirm, perform }, game, badge, text) {
        const { id: badgeId, name } = await findBadge(api, game, badge);
        const player = await findPlayer(api, text);
        const what = `the badge ${name} from ${describePlayer(player)}`;
        await confirm(`Take ${what}?`);
        const params = { path: { id: player.id, badgeId } };
        await perform(api.DELETE('/v1/players/{id}/badges/{badgeId}', { params }), `Took ${what}.`);
      },
    },
    {
      usage: 'delete <game> <badge>',
      summary: 'delete a badge, taking it from everyone',
      example: 'MOONRACE01 Ace',
      kind: 'destroys',
      async run({ api, confirm, perform }, game, badge) {
        const { id, name, game: reference } = await findBadge(api, game, badge);
        await confirm(`Delete the badge ${name} of ${reference}, and take it from everyone who has it?`);
        const params = { path: { reference, id } };
        await perform(api.DELETE('/v1/games/{reference}/badges/{id}', { params }), `Deleted ${name}.`);
      },
    },
  ],
};
