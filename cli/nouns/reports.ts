import { answerOf, type Schemas } from '../../client/client.ts';
import { findPlayerId } from './lookups.ts';
import type { Noun, Verb } from './noun.ts';
import { type Columns, time } from './table.ts';
import { oneOf, optional, positive } from './values.ts';
import type { VerbContext } from './verb-context.ts';

type Report = Schemas['Report'];

const STATES = ['open', 'closed'] as const;

const COLUMNS: Columns<Report> = {
  Id: (report) => report.id,
  State: (report) => report.state,
  Player: (report) => report.playerId,
  Reporter: (report) => report.reporterId,
  Created: (report) => time(report.createdAt),
  Reason: (report) => report.reason,
};
const DETAILS: Columns<Report> = {
  ...COLUMNS,
  Conversation: (report) => report.conversationId,
  Message: (report) => report.messageNumber,
  Evidence: (report) => report.evidence,
  Game: (report) => report.game,
  Match: (report) => report.match,
  Closed: (report) => time(report.closedAt),
  Note: (report) => report.note,
};

function reportPath(text: string): { id: number } {
  return { id: positive(text, 'The report id') };
}

function setState(name: string, state: Report['state'], note: string): Verb {
  return {
    usage: `${name} <id>`,
    summary: `${name} a report`,
    example: `1 --note "${note}"`,
    options: { '--note <text>': 'for support; no player reads it' },
    async run({ api, options, show }: VerbContext<{ note?: string }>, id) {
      const request = { params: { path: reportPath(id) }, body: { state, note: options.note } };
      show(DETAILS, await answerOf(api.PUT('/v1/reports/{id}/state', request)));
    },
  };
}

export const reports: Noun = {
  name: 'reports',
  summary: 'what players have reported about each other',
  verbs: [
    {
      usage: 'list',
      summary: 'list reports, newest first',
      example: '--state open',
      kind: 'list',
      options: { '--state <state>': STATES.join(', '), '--player <player>': 'about this player' },
      async run({ api, options, list }: VerbContext<{ state?: string; player?: string }>) {
        const state = optional((text) => oneOf(text, '--state', STATES), options.state);
        const playerId = await optional((text) => findPlayerId(api, text), options.player);
        await list(COLUMNS, (page) =>
          api.GET('/v1/reports', { params: { query: { ...page, state, playerId } } }),
        );
      },
    },
    {
      usage: 'show <id>',
      summary: 'show a report, with its evidence',
      example: '1',
      async run({ api, show }, id) {
        show(DETAILS, await answerOf(api.GET('/v1/reports/{id}', { params: { path: reportPath(id) } })));
      },
    },
    setState('close', 'closed', 'Muted for a day'),
    setState('reopen', 'open', 'It happened again'),
  ],
};
