import { setImmediate as nextTurn } from 'node:timers/promises';
import { createDiscordApp } from '../functions/discord/app.ts';
import { requireApplication } from '../functions/discord/settings.ts';
import { createWorker } from '../functions/discord-worker/worker.ts';
import type { Database } from '../functions/shared/database/database.ts';
import type { App } from '../functions/shared/http/app.ts';
import type { Logger } from '../functions/shared/logger.ts';
import type { LocalSettings } from './settings.ts';

interface LocalDiscord {
  readonly app: App;
  /** Waits for the presses that are being answered. */
  finish(): Promise<unknown>;
}

/** Discord's endpoint with its worker in the same process, or undefined if no application is set. */
export function createDiscord(
  database: Database,
  settings: LocalSettings,
  logger: Logger,
): LocalDiscord | undefined {
  if (!settings.discordPublicKey && !settings.discordApplicationId) return undefined;
  const application = requireApplication(settings);
  const work = createWorker({ application, database, logger, settings });
  const running = new Set<Promise<unknown>>();
  const app = createDiscordApp({
    logger,
    allowedOrigins: settings.allowedOrigins,
    publicKey: application.publicKey,
    async handOver(press) {
      // The deferral leaves first, because PGlite would hold up the thread that sends it.
      const run: Promise<unknown> = nextTurn()
        .then(() => work(press))
        .finally(() => running.delete(run));
      running.add(run);
    },
  });
  return { app, finish: () => Promise.all(running) };
}
