import type { Press } from '../discord/press.ts';
import type { Application } from '../discord/settings.ts';
import { sha256 } from '../shared/auth/secrets.ts';
import { failAfter } from '../shared/fail-after.ts';
import { Conversation } from './conversation.ts';
import { createEngine, type EngineDependencies } from './engine.ts';
import { earlierClaim } from './queries.ts';
import { tellStory } from './story.ts';
import { type Reply, Table } from './table.ts';
import { replyTo } from './verbs.ts';

/** Enough for a database that has slept for days, and less than Lambda waits before it retries a crash. */
export const WORK_MS = 55_000;
/** Kept back after the work, to say that it failed. */
export const APOLOGY_MS = 20_000;

const FAILED =
  '⚠️ The game did not answer properly, so that may or may not have happened. Type `/rpg view` to see where things stand.';
const UNTOLD =
  '⚠️ The channel could not be told what has happened, so nobody was pinged. Type `/rpg view` to try again.';
const REPEATED =
  'That was received before, and is not done twice. Type `/rpg view` to see where things stand.';

/** It never rejects: a failure is logged, and its user is told. */
type Worker = (press: Press, workMs?: number) => Promise<void>;

async function deliver({ isPublic }: Press, conversation: Conversation, reply: Reply): Promise<void> {
  const { card, view, announcement } = reply;
  const replacement = isPublic ? card : (view ?? card);
  if (replacement) await conversation.edit(replacement);
  if (isPublic && view) await conversation.whisper(view);
  if (announcement) await conversation.announce(announcement);
}

export function createWorker(
  dependencies: EngineDependencies & { readonly application: Application },
): Worker {
  const { database, logger, application } = dependencies;
  const engine = createEngine(dependencies);

  async function work(press: Press, conversation: Conversation): Promise<void> {
    const earlier = await earlierClaim(database, press);
    if (earlier) {
      const isBeingAnswered =
        earlier.tokenHash === sha256(press.token) && Date.now() - earlier.claimedAt.getTime() < WORK_MS;
      if (!isBeingAnswered) await conversation.whisper({ content: REPEATED });
      return;
    }
    const table = new Table(press, database, engine);
    try {
      await deliver(press, conversation, await replyTo(table));
    } catch (error) {
      // The next player must hear of their turn even if this one's view could not be shown.
      if (table.isFound && !conversation.isThinking) await tellStory(table, conversation);
      throw error;
    }
    if (!table.isFound) return;
    await tellStory(table, conversation).catch((error) => {
      logger.error('story not told', { interactionId: press.id, error });
      return conversation.whisper({ content: UNTOLD });
    });
  }

  return async (press, workMs = WORK_MS) => {
    const started = Date.now();
    const conversation = new Conversation(application, press, started + workMs);
    const facts = { interactionId: press.id, verb: press.verb };
    try {
      await failAfter(workMs, work(press, conversation));
    } catch (error) {
      logger.error('interaction failed', { ...facts, error });
      conversation.giveUpAt = Date.now() + APOLOGY_MS;
      await conversation
        .whisper({ content: FAILED })
        .catch((cause) => logger.error('failure not reported to Discord', { ...facts, error: cause }));
    }
    logger.info('interaction', { ...facts, milliseconds: Date.now() - started });
  };
}
