import { answerOf, type Schemas } from '../../client/client.ts';
import { findPlayerId, GAME_OR_PLAYER, type GameOrPlayer, gameOrPlayer, inGame } from './lookups.ts';
import type { Noun } from './noun.ts';
import { type Columns, time } from './table.ts';
import { gamePath, positive } from './values.ts';
import type { VerbContext } from './verb-context.ts';

const COLUMNS: Columns<Schemas['Purchase']> = {
  Id: (purchase) => purchase.id,
  Game: (purchase) => purchase.game,
  Player: (purchase) => purchase.playerId,
  Price: ({ price, currency }) => `${price} ${currency}`,
  Purchased: (purchase) => time(purchase.purchasedAt),
  Refunded: (purchase) => time(purchase.refundedAt),
};

export const purchases: Noun = {
  name: 'purchases',
  summary: 'who bought which game, when and for how much',
  verbs: [
    {
      usage: 'create <game> <player> <price>',
      summary: 'record a purchase',
      example: 'MOONRACE01 Ada 19.99 --currency EUR',
      options: {
        '--currency <code>': 'three letters (default: USD)',
        '--at <time>': 'when, as in 2026-03-14T18:30:00Z (default: now)',
      },
      async run(
        { api, options, show }: VerbContext<{ currency?: string; at?: string }>,
        game,
        player,
        price,
      ) {
        const params = { path: gamePath(game) };
        const playerId = await findPlayerId(api, player);
        const body = { playerId, price, currency: options.currency, purchasedAt: options.at };
        show(COLUMNS, await answerOf(api.POST('/v1/games/{reference}/purchases', { params, body })));
      },
    },
    {
      usage: 'list',
      summary: "list a game's or a player's purchases",
      example: '--player Ada',
      kind: 'list',
      options: GAME_OR_PLAYER,
      async run({ api, options, list }: VerbContext<GameOrPlayer>) {
        const path = await gameOrPlayer(api, options);
        await list(
          COLUMNS,
          'id' in path
            ? await inGame(api, options, (query) =>
                api.GET('/v1/players/{id}/purchases', { params: { path, query } }),
              )
            : (query) => api.GET('/v1/games/{reference}/purchases', { params: { path, query } }),
        );
      },
    },
    {
      usage: 'refund <game> <purchase-id>',
      summary: 'mark a purchase as refunded',
      example: 'MOONRACE01 1',
      kind: 'destroys',
      async run({ api, confirm, show }, game, purchase) {
        const path = { ...gamePath(game), id: positive(purchase, 'The purchase id') };
        await confirm(`Refund purchase ${path.id} of ${path.reference}? This cannot be undone.`);
        show(
          COLUMNS,
          await answerOf(api.PUT('/v1/games/{reference}/purchases/{id}/refund', { params: { path } })),
        );
      },
    },
  ],
};
