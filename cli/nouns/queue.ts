import { type Api, answerOf, type Schemas } from '../../client/client.ts';
import { findPlayerId } from './lookups.ts';
import type { Noun } from './noun.ts';
import type { Columns } from './table.ts';
import { gamePath, optional, pathKey, positive } from './values.ts';
import type { VerbContext } from './verb-context.ts';

const TICKET = '/v1/games/{reference}/queue/{playerId}';

const COLUMNS: Columns<Schemas['QueueTicket']> = {
  State: (ticket) => ticket.state,
  Match: (ticket) => ticket.match,
};

type JoinOptions = { minSize?: string; teams?: string; mode?: string; party?: boolean };

async function ticketPath(
  api: Api,
  game: string,
  player: string,
): Promise<{ reference: string; playerId: number }> {
  return { ...gamePath(game), playerId: await findPlayerId(api, player) };
}

export const queue: Noun = {
  name: 'queue',
  summary: 'waiting for a match',
  verbs: [
    {
      usage: 'join <game> <player> <size>',
      summary: 'queue a player, or with --party the party that they lead',
      example: 'MOONRACE01 Ada 4 --teams 2 --party',
      options: {
        '--min-size <players>': 'the fewest players to settle for, after 15 seconds',
        '--teams <count>': 'how many teams of equal size',
        '--mode <key>': 'meet only players who ask for this mode',
        '--party': "queue the player's whole party, for one team",
      },
      async run({ api, options, show }: VerbContext<JoinOptions>, game, player, size) {
        const body = {
          size: positive(size, 'The size'),
          minSize: optional(positive, options.minSize, '--min-size'),
          teams: optional(positive, options.teams, '--teams'),
          mode: optional(pathKey, options.mode, '--mode'),
          party: options.party,
        };
        const path = await ticketPath(api, game, player);
        show(COLUMNS, await answerOf(api.PUT(TICKET, { params: { path }, body })));
      },
    },
    {
      usage: 'poll <game> <player>',
      summary: 'look for a match again, and keep the ticket for another minute',
      example: 'MOONRACE01 Ada',
      async run({ api, show }, game, player) {
        const path = await ticketPath(api, game, player);
        show(COLUMNS, await answerOf(api.GET(TICKET, { params: { path } })));
      },
    },
    {
      usage: 'leave <game> <player>',
      summary: 'take a player out of the queue, with any party that waits with them',
      example: 'MOONRACE01 Ada',
      async run({ api, perform }, game, player) {
        const path = await ticketPath(api, game, player);
        await perform(api.DELETE(TICKET, { params: { path } }), `Player ${path.playerId} is not queued.`);
      },
    },
  ],
};
