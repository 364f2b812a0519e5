import { DatabaseUnavailableError } from '../../../functions/shared/database/errors.ts';
import { startServer } from '../../../server/server.ts';
import { readLocalSettings } from '../../../server/settings.ts';

const isInjected = (error) => error instanceof DatabaseUnavailableError || (error && isInjected(error.cause));
export const logger = {
  info() {},
  warn() {},
  error: (message, fields) => isInjected(fields.error) || console.error(message, fields),
};

/** Serves every module from this process, and tells the simulation where. */
export async function serve(database): Promise<void> {
  // Ctrl+C is for the simulation, which still needs a server to check what was played.
  process.on('SIGINT', () => {});
  process.on('disconnect', () => process.exit(1));
  const { url } = await startServer(database, readLocalSettings(process.env), logger);
  process.send(url);
}
