import { runSearch } from '../functions/domino-search/search.ts';
import { JOBS } from '../functions/modules.ts';
import { Credentials } from '../functions/shared/auth/credentials.ts';
import type { Database } from '../functions/shared/database/database.ts';
import type { Logger } from '../functions/shared/logger.ts';
import { createDiscord } from './discord.ts';
import { createGateway } from './gateway.ts';
import { startJobTimer } from './job-timer.ts';
import { type Listener, listen } from './listen.ts';
import { startPush } from './push/push.ts';
import type { LocalSettings } from './settings.ts';
import { smtpMailer } from './smtp.ts';
import { createSolverThread } from './solver-thread.ts';
import { behindProxies } from './trusted-proxies.ts';

/** Every function on one port. Closing the server leaves the database open. */
export async function startServer(
  database: Database,
  settings: LocalSettings,
  logger: Logger,
): Promise<Listener & { resumeJobs(): void }> {
  const mailer = smtpMailer(settings, logger);
  const discord = createDiscord(database, settings, logger);
  const push = await startPush(database, settings, logger);
  const { postFrame, socketUrl } = push;
  const timer = startJobTimer(
    { database, logger, postFrame, settings, jobs: JOBS },
    settings.GAMEON_STATISTICS_SECONDS,
  );
  const solver = createSolverThread();
  const stop = (): Promise<unknown> => Promise.all([timer.stop(), solver.stop(), discord?.finish()]);
  const gateway = createGateway(
    {
      database,
      logger,
      postFrame,
      socketUrl,
      mailer,
      credentials: new Credentials(database, settings.GAMEON_ADMIN_KEY),
      allowedOrigins: settings.allowedOrigins,
      settings,
      startJobs: timer.startJobs,
      invokeSearch: (request) => runSearch({ database, solve: solver.solve }, request),
    },
    discord?.app,
    settings.console,
  );
  try {
    const listener = await listen(
      behindProxies(settings.GAMEON_TRUSTED_PROXIES, gateway),
      settings.HOST,
      settings.PORT,
      push,
    );
    return {
      url: listener.url,
      resumeJobs: timer.resume,
      async close() {
        // Together, because the listener waits for open sockets.
        await Promise.all([listener.close(), push.close()]).finally(stop);
      },
    };
  } catch (error) {
    await Promise.all([push.close(), stop()]);
    throw error;
  }
}
