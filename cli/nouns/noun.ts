import type { VerbContext } from './verb-context.ts';

export interface Noun {
  readonly name: string;
  readonly summary: string;
  readonly verbs: readonly Verb[];
}

export interface Verb {
  /** The verb and its arguments, as in `create <name>`. */
  readonly usage: string;
  readonly summary: string;
  /** What follows the verb in the help's example. */
  readonly example: string;
  /** What the help says after the options. */
  readonly notes?: string;
  /** Descriptions, by flags. */
  readonly options?: Readonly<Record<string, string>>;
  /** A `list` takes `--limit` and `--all`. One that `destroys` calls `confirm`, and takes `--yes`. */
  readonly kind?: 'list' | 'destroys';
  /** It works on files alone, so it takes no server and no key. */
  readonly offline?: true;
  run(context: VerbContext, ...args: string[]): Promise<void>;
}
