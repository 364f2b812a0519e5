import { Command, CommanderError } from 'commander';
import { ApiError } from '../client/client.ts';
import { VERSION } from '../functions/shared/version.ts';
import { Unreachable } from './patient-fetch.ts';
import { EXIT, Failure, printable, type Terminal } from './terminal.ts';

const HELP = `
Examples:
  gameon serve
  export GAMEON_KEY=<an admin key>
  gameon regions create Europe
  gameon players list --search night --json
  gameon players ban --help

Options follow the verb. Put -- before an argument that starts with -.
Results go to stdout; questions, notes and errors go to stderr.

Exit codes:
  ${EXIT.done}  done
  ${EXIT.failed}  any other failure
  ${EXIT.usage}  wrong usage
  ${EXIT.refused}  refused by the server, or not found
  ${EXIT.unreachable}  the server is unreachable or stayed unavailable
  ${EXIT.unconfirmed}  not confirmed, so nothing was changed`;

const UNAVAILABLE = new Set([429, 502, 503, 504]);
/** Anything shorter is no key, and hiding it would garble the message. */
const SHORTEST_SECRET = 8;

/** Runs the command that `args` name, reports any failure, and gives the exit code. */
export async function runProgram(
  args: readonly string[],
  terminal: Terminal,
  addCommands: (program: Command) => void,
): Promise<number> {
  const { stdout, stderr, env } = terminal;
  for (const stream of [stdout, stderr]) stream.on('error', ignoreClosedPipe);
  const report = (lines: readonly string[]): void => {
    for (const line of lines) stderr.write(`${printable(hideKeys(line, args, env))}\n`);
  };
  // Commands copy these settings as they are added.
  const program = new Command('gameon')
    .description('Run and administer GameOn')
    .version(VERSION)
    .addHelpText('after', HELP)
    .showHelpAfterError('Options follow the whole command. Add --help to see them.')
    .exitOverride()
    .configureOutput({
      writeOut: (text) => stdout.write(text),
      writeErr: (text) => stderr.write(text),
      outputError: (text) =>
        report(withoutOptionValue(text).trimEnd().replace('error:', 'gameon:').split('\n')),
    });
  addCommands(program);
  listChoicesAfterErrors(program);
  try {
    await program.parseAsync(args, { from: 'user' });
    return EXIT.done;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.done : EXIT.usage;
    const { exitCode, message, details } = explain(error);
    report([`gameon: ${message}`, ...details.map((detail) => `  ${detail}`)]);
    return exitCode;
  }
}

/** After `gameon players frob`, the help that is wanted is the list of verbs. */
function listChoicesAfterErrors(command: Command): void {
  if (command.commands.length === 0) return;
  const names = command.commands.map((choice) => choice.name()).join(', ');
  const choices = command.parent ? `The verbs of "${command.name()}" are` : 'The commands are';
  command.showHelpAfterError(`${choices}: ${names}.\nAdd --help to see what each does. Options go last.`);
  for (const choice of command.commands) listChoicesAfterErrors(choice);
}

/** A reader such as `head` has seen enough. */
function ignoreClosedPipe(error: NodeJS.ErrnoException): void {
  if (error.code !== 'EPIPE') throw error;
}

function explain(error: unknown): Failure {
  if (error instanceof Failure) return error;
  if (error instanceof Unreachable) return new Failure(EXIT.unreachable, error.message);
  if (error instanceof ApiError) return explainAnswer(error);
  const [first = '', ...rest] = (error instanceof Error ? error.message : String(error)).split('\n');
  return new Failure(EXIT.failed, first, rest);
}

function explainAnswer({ status, problem, message }: ApiError): Failure {
  if (UNAVAILABLE.has(status)) return new Failure(EXIT.unreachable, message);
  if (!problem) return new Failure(EXIT.failed, message, ['This answer is not from GameOn. Check the URL.']);
  const { code, detail, errors, requestId } = problem;
  if (status >= 500) return new Failure(EXIT.failed, detail, [`Request id: ${requestId}`]);
  if (status === 401) return new Failure(EXIT.refused, `The server does not accept this key. (${code})`);
  if (!errors) return new Failure(EXIT.refused, `${detail} (${code})`);
  const faults = errors.map((fault) => (fault.path ? `${fault.path}: ${fault.message}` : fault.message));
  return new Failure(EXIT.refused, `The request is invalid. (${code})`, faults);
}

/** A mistyped `--key=…` would otherwise be repeated in full. */
function withoutOptionValue(text: string): string {
  return text.replace(/(unknown option '(?:--[^=]*(?==)|-[^-])).*'/, "$1'");
}

/** Errors quote what was typed, and a key can be typed in the wrong place. */
function hideKeys(text: string, args: readonly string[], env: NodeJS.ProcessEnv): string {
  const typed = args.map((arg, index) => (args[index - 1] === '--key' ? arg : /^--key=(.*)/s.exec(arg)?.[1]));
  return [env.GAMEON_KEY, env.GAMEON_ADMIN_KEY, ...typed]
    .map((key) => key?.trim() ?? '')
    .filter((key) => key.length >= SHORTEST_SECRET)
    .reduce((hidden, key) => hidden.replaceAll(key, '<key>'), text)
    .replace(/gok_[\w-]+/g, '<key>');
}
