import { answerOf, type Schemas } from '../../client/client.ts';
import { describePlayer, findPlayer, findPlayerId, playerPath } from './lookups.ts';
import type { Noun } from './noun.ts';
import type { Columns } from './table.ts';

const PARTY_OF = '/v1/players/{id}/party';

const COLUMNS: Columns<Schemas['Party']> = {
  Id: (party) => party.id,
  Code: (party) => party.code,
  Leader: (party) => party.members[0]?.username ?? null,
  Members: (party) => party.members.map((member) => member.username).join(', '),
  Expires: (party) => party.expiresAt,
};

export const parties: Noun = {
  name: 'parties',
  summary: 'players who queue together',
  verbs: [
    {
      usage: 'create <player>',
      summary: 'start a party that the player leads',
      example: 'Ada',
      async run({ api, show }, player) {
        const body = { playerId: await findPlayerId(api, player) };
        show(COLUMNS, await answerOf(api.POST('/v1/parties', { body })));
      },
    },
    {
      usage: 'join <player> <code>',
      summary: 'put a player in the party with this code',
      example: 'Bo 7KQ2M9XD',
      async run({ api, show }, player, code) {
        const body = { playerId: await findPlayerId(api, player), code };
        show(COLUMNS, await answerOf(api.POST('/v1/parties/join', { body })));
      },
    },
    {
      usage: 'show <player>',
      summary: "show a player's party",
      example: 'Ada',
      async run({ api, show }, player) {
        const path = await playerPath(api, player);
        show(COLUMNS, await answerOf(api.GET(PARTY_OF, { params: { path } })));
      },
    },
    {
      usage: 'leave <player>',
      summary: 'take a player out of their party',
      example: 'Bo',
      kind: 'destroys',
      async run({ api, confirm, perform }, player) {
        const member = await findPlayer(api, player);
        const { id } = await answerOf(api.GET(PARTY_OF, { params: { path: { id: member.id } } }));
        await confirm(`Take ${describePlayer(member)} out of party ${id}?`);
        await perform(
          api.DELETE('/v1/parties/{id}/members/{playerId}', {
            params: { path: { id, playerId: member.id } },
          }),
          `${describePlayer(member)} has left party ${id}.`,
        );
      },
    },
  ],
};
