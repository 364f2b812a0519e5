import * as accounts from './accounts.ts';
import * as boards from './boards.ts';
import * as days from './days.ts';
import * as domino from './domino.ts';
import * as play from './play.ts';
import * as rpg from './rpg.ts';
import * as standings from './standings.ts';
import * as webhooks from './webhooks.ts';
import * as writes from './writes.ts';

const CHECKS = {
  answers: ({ history }) => history.wrongAnswers,
  ...writes,
  ...accounts,
  ...play,
  ...standings,
  ...boards,
  ...days,
  ...webhooks,
  ...rpg,
  ...domino,
};

/** What each failed check found, by its name. Nothing here imports the product or calls one of its routines. */
export async function check(evidence, only?: string): Promise<Record<string, string[]>> {
  const findings = {};
  for (const [name, run] of Object.entries(CHECKS)) {
    if (only && name !== only) continue;
    const lines = await run(evidence);
    if (lines.length > 0) findings[name] = lines;
  }
  return findings;
}
