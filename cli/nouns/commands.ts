import type { Command } from 'commander';
import { addConnectionOptions } from '../connection.ts';
import type { Terminal } from '../terminal.ts';
import { audit } from './audit.ts';
import { badges } from './badges.ts';
import { balances } from './balances.ts';
import { boards } from './boards.ts';
import { campaigns } from './campaigns.ts';
import { config } from './config.ts';
import { conversations } from './conversations.ts';
import { friends } from './friends.ts';
import { games } from './games.ts';
import { identities } from './identities.ts';
import { keys } from './keys.ts';
import { leaderboards } from './leaderboards.ts';
import { matches } from './matches.ts';
import type { Noun, Verb } from './noun.ts';
import { offers } from './offers.ts';
import { parties } from './parties.ts';
import { players } from './players.ts';
import { providers } from './providers.ts';
import { purchases } from './purchases.ts';
import { queue } from './queue.ts';
import { regions } from './regions.ts';
import { reports } from './reports.ts';
import { resources } from './resources.ts';
import { saves } from './saves.ts';
import { seasons } from './seasons.ts';
import { statistics } from './statistics.ts';
import { turns } from './turns.ts';
import { createVerbContext, DEFAULT_LIMIT } from './verb-context.ts';
import { webhooks } from './webhooks.ts';

export const NOUNS: readonly Noun[] = [
  regions,
  players,
  providers,
  identities,
  games,
  config,
  saves,
  purchases,
  resources,
  offers,
  balances,
  badges,
  matches,
  turns,
  leaderboards,
  boards,
  seasons,
  statistics,
  friends,
  parties,
  queue,
  conversations,
  reports,
  keys,
  webhooks,
  audit,
  campaigns,
];

/** Help for the arguments whose names do not say enough. */
const ARGUMENTS: Readonly<Record<string, string>> = {
  player: 'an id, or an exact username or email; if ambiguous, id:42 or name:42',
  other: 'another player',
  members: 'more players',
  provider: "a provider's name",
  subject: "the provider's id for the person",
  game: "a game's reference",
  save: "a save's key",
  season: "a season's id or name",
  starts: 'a time such as 2026-03-14T18:30:00Z, a date in UTC, or now',
  ends: 'the first moment after it',
  reference: '10 letters or digits',
  price: 'a decimal number with a point, such as 19.99',
  threshold: "the points in this game, or the counter's value, that earn it",
  amounts: 'resources, each with what to add: coins=100 or coins=-100',
  badge: "a badge's id or name",
  code: "a party's code",
  size: 'how many players the match should have',
  map: 'an orthogonal Tiled map: .tmx, .tmj or .json',
  board: "a board's key",
  entries: 'players, each with an optional score: Ada or Ada=120',
  scopes: 'one or more of server, sessions, rpg, support and admin',
  types: 'types of event, such as match.finished; a wrong one is answered with the choices',
};

export function addNounCommands(program: Command, terminal: Terminal): void {
  for (const { name, summary, verbs } of NOUNS) {
    const noun = program
      .command(name)
      .description(summary)
      .helpGroup('Manage a deployment, through its HTTP API:');
    for (const verb of verbs) addVerb(noun, verb, terminal);
    noun.addHelpText('after', `\nExamples:\n${verbs.map((verb) => exampleOf(noun, verb)).join('\n')}`);
  }
}

function addVerb(noun: Command, verb: Verb, terminal: Terminal): void {
  const command = noun.command(verb.usage).description(verb.summary);
  for (const argument of command.registeredArguments) argument.description = ARGUMENTS[argument.name()] ?? '';
  for (const [flags, description] of Object.entries(verb.options ?? {})) command.option(flags, description);
  if (verb.kind === 'list') {
    command.option('--limit <count>', `show at most this many (default: ${DEFAULT_LIMIT})`);
    command.addOption(command.createOption('--all', 'show every one').conflicts('limit'));
  }
  if (verb.kind === 'destroys') command.option('-y, --yes', 'go ahead without asking');
  command.option('--json', 'print JSON');
  if (!verb.offline) addConnectionOptions(command);
  if (verb.notes) command.addHelpText('after', verb.notes);
  command
    .addHelpText('after', `\nExample:\n${exampleOf(noun, verb)}`)
    .action(() => verb.run(createVerbContext(command.opts(), terminal, verb.offline), ...command.args));
}

function exampleOf(noun: Command, { usage, example }: Verb): string {
  return `  gameon ${noun.name()} ${usage.split(' ')[0]} ${example}`.trimEnd();
}
