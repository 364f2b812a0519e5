import { AsyncLocalStorage } from 'node:async_hooks';
import type { Caller } from '../auth/caller.ts';
import type { CredentialFacts } from '../auth/credential-facts.ts';
import { Credentials } from '../auth/credentials.ts';
import type { Database } from '../database/database.ts';
import type { ApiDependencies, Fetcher } from '../http/app.ts';
import { ActivityReporter } from './activity.ts';
import { connectActivityMarker } from './activity-marker.ts';
import { connectCluster } from './database.ts';
import { appDependencies } from './environment.ts';
import { type HttpHandler, httpHandler } from './http-handler.ts';

const READING_METHODS = ['GET', 'HEAD', 'OPTIONS'];

/** What is known so far of the request under way. A GET turns out to write only once its route is found. */
const requests = new AsyncLocalStorage<{ mayWrite: boolean; authenticated: boolean }>();

/**
 * Serves a module, giving it what every module needs, and tells the schedule of requests that may write.
 *
 * One with a credential is reported before it runs, so that no way of dying can hide its commit. An anonymous
 * one is reported afterwards, unless it was refused: none changes a statistic, and strangers' probes should
 * not keep the schedule busy.
 */
export function apiHandler(
  serviceName: string,
  createApp: (dependencies: ApiDependencies) => Fetcher,
): HttpHandler {
  const basics = appDependencies(serviceName);
  // A client may repeat a GET, so its statements are safe to repeat too, unless its route says that it writes.
  const database = connectCluster(() => !requests.getStore()?.mayWrite);
  const activity = new ActivityReporter(connectActivityMarker(), basics.logger);
  const credentials = new ReportingCredentials(database, activity);
  function beforeWrite(): void {
    const request = requests.getStore();
    if (request) request.mayWrite = true;
  }
  const serve = httpHandler(createApp({ ...basics, database, credentials, beforeWrite }));

  return async (event, context) => {
    const request = {
      mayWrite: !READING_METHODS.includes(event.requestContext.http.method),
      authenticated: false,
    };
    const result = await requests.run(request, serve, event, context);
    const { statusCode = 200 } = result;
    const refused = statusCode >= 400 && statusCode < 500;
    // Lambda freezes once it has answered, so this cannot be left to the background.
    await (request.mayWrite && (request.authenticated || !refused) ? activity.report() : activity.catchUp());
    return result;
  };
}

class ReportingCredentials extends Credentials {
  constructor(
    database: Database,
    private readonly activity: ActivityReporter,
  ) {
    super(database);
  }

  override async authenticate(
    authorization: string | undefined,
    oldFacts?: CredentialFacts,
  ): Promise<Caller> {
    const caller = await super.authenticate(authorization, oldFacts);
    const request = requests.getStore();
    if (request?.mayWrite) {
      request.authenticated = true;
      await this.activity.report();
    }
    return caller;
  }
}
