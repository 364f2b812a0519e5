import { type Api, answerOf, idempotent, type Schemas } from '../../client/client.ts';
import type { NewTransaction } from '../../functions/platform/balances/schemas.ts';
import { formatAmounts, readAmounts } from './amounts.ts';
import { holderPath } from './lookups.ts';
import type { Noun } from './noun.ts';
import { type Columns, time } from './table.ts';
import type { VerbContext } from './verb-context.ts';

const BALANCES: Columns<Schemas['Balance']> = {
  Resource: (balance) => balance.resource,
  Kind: (balance) => balance.kind,
  Amount: (balance) => balance.amount,
};
const LEDGER: Columns<Schemas['LedgerEntry']> = {
  Id: (entry) => entry.id,
  At: (entry) => time(entry.createdAt),
  Changes: (entry) => formatAmounts(entry.changes),
  Source: (entry) => entry.source,
  Offer: (entry) => entry.offer,
  Reason: (entry) => entry.reason,
};
const TRANSACTION: Columns<Schemas['Transaction']> = {
  ...LEDGER,
  Balances: (transaction) => formatAmounts(transaction.balances),
};
const REASON = { '--reason <text>': 'why, for the ledger, which the player can read' };

async function transact(
  api: Api,
  game: string,
  player: string,
  body: NewTransaction,
): Promise<Schemas['Transaction']> {
  const params = { path: await holderPath(api, game, player), header: idempotent() };
  return answerOf(api.POST('/v1/games/{reference}/players/{id}/transactions', { params, body }));
}

export const balances: Noun = {
  name: 'balances',
  summary: 'what each player holds, and how they came by it',
  verbs: [
    {
      usage: 'list <game> <player>',
      summary: "list a player's balances",
      example: 'MOONRACE01 Ada',
      kind: 'list',
      async run({ api, list }, game, player) {
        const path = await holderPath(api, game, player);
        await list(BALANCES, (query) =>
          api.GET('/v1/games/{reference}/players/{id}/balances', { params: { path, query } }),
        );
      },
    },
    {
      usage: 'change <game> <player> <amounts...>',
      summary: "add to a player's balances, or take from them",
      example: 'MOONRACE01 Ada coins=-100 gems=5 --reason Refund',
      options: REASON,
      async run({ api, options, show }: VerbContext<{ reason?: string }>, game, player, ...amounts) {
        const changes = readAmounts(amounts.join(' '), 'The amounts');
        show(TRANSACTION, await transact(api, game, player, { changes, reason: options.reason }));
      },
    },
    {
      usage: 'buy <game> <player> <offer>',
      summary: 'take an offer for a player, who pays its price',
      example: 'MOONRACE01 Ada daily',
      options: REASON,
      async run({ api, options, show }: VerbContext<{ reason?: string }>, game, player, offer) {
        show(TRANSACTION, await transact(api, game, player, { offer, reason: options.reason }));
      },
    },
    {
      usage: 'ledger <game> <player>',
      summary: "list a player's transactions, newest first",
      example: 'MOONRACE01 Ada',
      kind: 'list',
      async run({ api, list }, game, player) {
        const path = await holderPath(api, game, player);
        await list(LEDGER, (query) =>
          api.GET('/v1/games/{reference}/players/{id}/transactions', { params: { path, query } }),
        );
      },
    },
  ],
};
