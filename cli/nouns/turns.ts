import { answerOf, idempotent, type Schemas } from '../../client/client.ts';
import { asPlayer } from './as-player.ts';
import { findPlayerId } from './lookups.ts';
import { readEntries } from './match-input.ts';
import { MATCH, MATCH_DETAILS, matchPath } from './matches.ts';
import type { Noun } from './noun.ts';
import { type Columns, time } from './table.ts';
import { integer, optional, positive, wrongUsage } from './values.ts';
import type { VerbContext } from './verb-context.ts';

const TURN: Columns<Schemas['Turn']> = {
  Number: (turn) => turn.number,
  Player: (turn) => `#${turn.playerId}`,
  Taken: (turn) => time(turn.takenAt),
  Data: (turn) => JSON.stringify(turn.data),
};

const REPORT: Columns<Schemas['ReportedResult']> = {
  Player: (report) => `#${report.playerId}`,
  Reported: (report) => time(report.reportedAt),
  Scores: ({ players }) => players.map(({ playerId, score }) => `#${playerId}=${score}`).join(', '),
};

function readData(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw wrongUsage(`The data must be JSON, such as {"cell":4}, not ${text}. Quote it for your shell.`);
  }
}

export const turns: Noun = {
  name: 'turns',
  summary: 'the turns of a match, and how its players end it',
  verbs: [
    {
      usage: 'take <game> <match> <number> <json>',
      summary: 'take a turn for the player to move',
      example: 'NOUGHTS001 1 3 [2,0]',
      options: { '--next <player>': 'who moves next (default: the next seat)' },
      async run({ api, options, show }: VerbContext<{ next?: string }>, game, match, number, json) {
        const params = { path: matchPath(game, match), header: idempotent() };
        const body = {
          number: positive(number, "The turn's number"),
          data: readData(json),
          nextPlayerId: await optional((text) => findPlayerId(api, text), options.next),
        };
        show(TURN, await answerOf(api.POST(`${MATCH}/turns`, { params, body })));
      },
    },
    {
      usage: 'list <game> <match>',
      summary: "list a match's turns, oldest first",
      example: 'NOUGHTS001 1',
      kind: 'list',
      options: { '--after <number>': 'only later turns' },
      run({ api, options, list }: VerbContext<{ after?: string }>, game, match) {
        const path = matchPath(game, match);
        const after = optional(integer, options.after, '--after');
        return list(TURN, (page) =>
          api.GET(`${MATCH}/turns`, { params: { path, query: { ...page, after } } }),
        );
      },
    },
    {
      usage: 'report <game> <match> <player> <entries...>',
      summary: 'report the result as a player',
      example: 'NOUGHTS001 1 Ada Ada=1 Bo=0',
      async run(context, game, match, player, ...entries) {
        const { api, show } = context;
        const params = { path: matchPath(game, match) };
        const players = (await readEntries(api, entries)).map(({ playerId, score }) => {
          if (score === undefined) throw wrongUsage('Give each player a score, as in Ada=1.');
          return { playerId, score };
        });
        await asPlayer(context, player, async (headers) =>
          show(
            MATCH_DETAILS,
            await answerOf(api.PUT(`${MATCH}/result`, { params, headers, body: { players } })),
          ),
        );
      },
    },
    {
      usage: 'results <game> <match>',
      summary: 'list the results that players have reported',
      example: 'NOUGHTS001 2',
      kind: 'list',
      run({ api, list }, game, match) {
        const path = matchPath(game, match);
        return list(REPORT, (query) => api.GET(`${MATCH}/result`, { params: { path, query } }));
      },
    },
    {
      usage: 'resign <game> <match> <player>',
      summary: 'resign as a player',
      example: 'NOUGHTS001 1 Bo',
      kind: 'destroys',
      async run(context, game, match, player) {
        const { api, confirm, show } = context;
        const params = { path: matchPath(game, match) };
        await confirm(`Resign match ${params.path.number} for ${player}? Their side will lose.`);
        await asPlayer(context, player, async (headers) =>
          show(MATCH_DETAILS, await answerOf(api.POST(`${MATCH}/resign`, { params, headers }))),
        );
      },
    },
  ],
};
