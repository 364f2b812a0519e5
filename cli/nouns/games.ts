import { answerOf, type Schemas } from '../../client/client.ts';
import { durationSeconds } from './durations.ts';
import type { Noun } from './noun.ts';
import { type Columns, time } from './table.ts';
import { gamePath, isNone, negations, someChange } from './values.ts';
import type { VerbContext } from './verb-context.ts';

type Game = Schemas['Game'];
type Rules = Partial<Pick<Game, 'requiresPurchase' | 'clientScores' | 'rated' | 'clientMatches'>>;
type Limits = Partial<Record<'turnTime' | 'abandonAfter', string>>;

const COLUMNS: Columns<Game> = {
  Reference: (game) => game.reference,
  Name: (game) => game.name,
  Page: (game) => game.url,
};
const DETAILS: Columns<Game> = {
  ...COLUMNS,
  'Requires purchase': (game) => game.requiresPurchase,
  'Client scores': (game) => game.clientScores,
  'Client matches': (game) => game.clientMatches,
  'Seconds a turn': (game) => game.turnSeconds,
  'Abandon after hours': (game) => game.abandonAfterHours,
  Rated: (game) => game.rated,
  Created: (game) => time(game.createdAt),
};

const RULES = {
  '--requires-purchase': 'only those who bought it may play',
  '--client-scores': 'players may run and score their own single matches',
  '--client-matches': 'players may take turns and agree on results with no game server',
  '--rated': 'mark the game as rated',
};

const LIMITS = {
  '--turn-time <duration>': 'how long a turn may take, as in 30s or 3d, or none',
  '--abandon-after <duration>': "how long a match may lie idle, or none for the deployment's setting",
};

function limitOf(text: string | undefined, name: string, secondsAUnit: number): number | null | undefined {
  if (text === undefined) return undefined;
  return isNone(text) ? null : durationSeconds(text, name) / secondsAUnit;
}

function rulesOf({
  requiresPurchase,
  clientScores,
  clientMatches,
  rated,
  turnTime,
  abandonAfter,
}: Rules & Limits): Rules & Partial<Pick<Game, 'turnSeconds' | 'abandonAfterHours'>> {
  return {
    requiresPurchase,
    clientScores,
    clientMatches,
    rated,
    turnSeconds: limitOf(turnTime, '--turn-time', 1),
    abandonAfterHours: limitOf(abandonAfter, '--abandon-after', 3600),
  };
}

export const games: Noun = {
  name: 'games',
  summary: 'the catalogue of games',
  verbs: [
    {
      usage: 'create <reference> <name> <page-url>',
      summary: 'add a game',
      example: 'MOONRACE01 "Moon Race" https://example.com/moon',
      options: { ...RULES, ...LIMITS },
      async run({ api, options, show }: VerbContext<Rules & Limits>, reference, name, url) {
        const body = { reference, name, url, ...rulesOf(options) };
        show(DETAILS, await answerOf(api.POST('/v1/games', { body })));
      },
    },
    {
      usage: 'list',
      summary: 'list games',
      example: '',
      kind: 'list',
      options: { '--search <text>': 'any part of a name or a reference' },
      run: ({ api, list, options: { search } }: VerbContext<{ search?: string }>) =>
        list(COLUMNS, (page) => api.GET('/v1/games', { params: { query: { ...page, search } } })),
    },
    {
      usage: 'show <game>',
      summary: 'show a game',
      example: 'MOONRACE01',
      async run({ api, show }, game) {
        show(DETAILS, await answerOf(api.GET('/v1/games/{reference}', { params: { path: gamePath(game) } })));
      },
    },
    {
      usage: 'update <game>',
      summary: "change a game's name, page or rules",
      example: 'MOONRACE01 --name "Moon Race II" --no-requires-purchase',
      options: {
        '--name <name>': 'the new name',
        '--page-url <url>': 'the new page of details',
        ...LIMITS,
        ...RULES,
        ...negations(RULES),
      },
      async run(
        { api, options, show }: VerbContext<Rules & Limits & { name?: string; pageUrl?: string }>,
        game,
      ) {
        const body = someChange({ name: options.name, url: options.pageUrl, ...rulesOf(options) });
        show(
          DETAILS,
          await answerOf(api.PATCH('/v1/games/{reference}', { params: { path: gamePath(game) }, body })),
        );
      },
    },
    {
      usage: 'delete <game>',
      summary: 'delete a game that has no purchases, matches, saves or transactions',
      example: 'MOONRACE01',
      kind: 'destroys',
      async run({ api, confirm, perform }, game) {
        const params = { path: gamePath(game) };
        const { name } = await answerOf(api.GET('/v1/games/{reference}', { params }));
        await confirm(`Delete the game ${name}, with its badges, its boards and their entries?`);
        await perform(api.DELETE('/v1/games/{reference}', { params }), `Deleted ${name}.`);
      },
    },
  ],
};
