import { answerOf, type Schemas } from '../../client/client.ts';
import { END_OPTIONS, type EndOptions, endOf } from './durations.ts';
import { describePlayer, findPlayer, playerPath } from './lookups.ts';
import { moderationVerbs } from './moderation.ts';
import type { Noun, Verb } from './noun.ts';
import { exportVerb, resetCodeVerb } from './player-recovery.ts';
import { type Columns, time } from './table.ts';
import { oneOf, optional, someChange } from './values.ts';
import type { VerbContext } from './verb-context.ts';

type Player = Schemas['Player'];

const STATES = ['active', 'inactive', 'banned'] as const;

const COLUMNS: Columns<Player> = {
  Id: (player) => player.id,
  Username: (player) => player.username,
  Email: (player) => player.email,
  Region: (player) => player.region,
  State: (player) => (player.erasedAt ? 'erased' : player.state),
  'Display name': (player) => player.displayName,
};
const DETAILS: Columns<Player> = {
  ...COLUMNS,
  Reason: (player) => player.stateReason,
  Created: (player) => time(player.createdAt),
};
const SESSIONS: Columns<Schemas['OpenSession']> = {
  Id: (session) => session.id,
  Expires: (session) => time(session.expiresAt),
};

function setState(name: string, state: Player['state'], summary: string, reason: string): Verb {
  return {
    usage: `${name} <player>`,
    summary,
    example: `Ada --reason "${reason}"${state === 'banned' ? ' --for 7d' : ''}`,
    options: { '--reason <text>': 'why; the player can read it', ...(state === 'banned' && END_OPTIONS) },
    async run({ api, options, show }: VerbContext<EndOptions & { reason?: string }>, player) {
      const params = { path: await playerPath(api, player) };
      const body = { state, reason: options.reason, until: endOf(options) };
      show(DETAILS, await answerOf(api.PUT('/v1/players/{id}/state', { params, body })));
    },
  };
}

export const players: Noun = {
  name: 'players',
  summary: 'create, find, change, ban and erase players',
  verbs: [
    {
      usage: 'create <username> <email> <region>',
      summary: 'add a player, without a password',
      example: 'Ada ada@example.com Europe',
      options: { '--display-name <text>': 'a name to show, which need not be unique' },
      async run({ api, options, show }: VerbContext<{ displayName?: string }>, username, email, region) {
        const body = { username, displayName: options.displayName, email, region };
        show(DETAILS, await answerOf(api.POST('/v1/players', { body })));
      },
    },
    {
      usage: 'list',
      summary: 'list or search players',
      example: '--search ad --state active',
      kind: 'list',
      options: {
        '--search <text>': 'the start of a username or, with an @, of an email',
        '--find <text>': "an id, a provider's subject, or the start of any name or an email",
        '--state <state>': STATES.join(', '),
        '--region <name>': 'only from this region',
      },
      run({
        api,
        options,
        list,
      }: VerbContext<{ search?: string; find?: string; state?: string; region?: string }>) {
        const { search, find, region } = options;
        const state = optional((text) => oneOf(text, '--state', STATES), options.state);
        return list(COLUMNS, (page) =>
          api.GET('/v1/players', { params: { query: { ...page, search, find, state, region } } }),
        );
      },
    },
    {
      usage: 'show <player>',
      summary: 'show a player',
      example: 'Ada',
      run: async ({ api, show }, player) => show(DETAILS, await findPlayer(api, player)),
    },
    {
      usage: 'update <player>',
      summary: "change a player's names, email or region",
      example: 'Ada --email ada@example.org',
      options: {
        '--username <name>': 'the new username',
        '--display-name <text>': 'the new display name, or "" for none',
        '--email <address>': 'the new email',
        '--region <name>': 'the new region',
      },
      async run(
        {
          api,
          options,
          show,
        }: VerbContext<{ username?: string; displayName?: string; email?: string; region?: string }>,
        player,
      ) {
        const { username, displayName, email, region } = options;
        const body = someChange({ username, displayName, email, region });
        const params = { path: await playerPath(api, player) };
        show(DETAILS, await answerOf(api.PATCH('/v1/players/{id}', { params, body })));
      },
    },
    setState('ban', 'banned', 'shut a player out, for a time or until activated', 'Cheating'),
    setState('deactivate', 'inactive', 'let a player read, but not play, buy or write', 'On a break'),
    setState('activate', 'active', 'lift a ban or a deactivation', 'Appeal upheld'),
    {
      usage: 'sessions <player>',
      summary: "list a player's open sessions",
      example: 'Ada',
      kind: 'list',
      async run({ api, list }, player) {
        const path = await playerPath(api, player);
        await list(SESSIONS, (query) => api.GET('/v1/players/{id}/sessions', { params: { path, query } }));
      },
    },
    ...moderationVerbs,
    resetCodeVerb,
    exportVerb,
    {
      usage: 'erase <player>',
      summary: "erase a player's personal data for good; scores and purchases stay",
      example: 'Ada',
      kind: 'destroys',
      async run({ api, confirm, perform }, text) {
        const player = await findPlayer(api, text);
        await confirm(`Erase ${describePlayer(player)}, with their messages and friendships, for good?`);
        const params = { path: { id: player.id } };
        await perform(api.DELETE('/v1/players/{id}', { params }), `Erased ${describePlayer(player)}.`);
      },
    },
  ],
};
