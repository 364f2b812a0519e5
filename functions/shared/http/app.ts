import { STATUS_CODES } from 'node:http';
import { Hono } from 'hono';
import { authorize, isOnlyPublic } from '../auth/access.ts';
import { anonymous, type Caller } from '../auth/caller.ts';
import { withCallerCheck } from '../auth/caller-check.ts';
import type { CredentialFacts } from '../auth/credential-facts.ts';
import type { Credentials } from '../auth/credentials.ts';
import type { Database } from '../database/database.ts';
import type { Logger } from '../logger.ts';
import { allowOrigins } from './cors.ts';
import { explainError } from './explain-error.ts';
import { notFoundPage } from './not-found-page.ts';
import { commonProblem, type Problem, type ProblemTable } from './problem.ts';
import type { ApiModule, Connection, RequestContext, Route } from './route.ts';

export type App = Hono<{ Bindings: Connection }>;

/** An app, or something that hands each request to one. */
export interface Fetcher {
  fetch(request: Request, connection: Connection): Response | Promise<Response>;
}

export interface AppDependencies {
  readonly logger: Logger;
  /** Origins whose pages may call the API, or `['*']` for any. */
  readonly allowedOrigins: readonly string[];
}

export interface ApiDependencies extends AppDependencies {
  readonly credentials: Credentials;
  readonly database: Database;
  /** Called first of all for a route that is declared with `writes`, which its method does not show. */
  readonly beforeWrite?: () => void;
}

/** An app without routes: a log line and a request id for each request, CORS, and problem documents. */
export function createApp({ logger, allowedOrigins }: AppDependencies, problems: ProblemTable = {}): App {
  const app: App = new Hono();
  app.use(async (context, next) => {
    const { requestId } = context.env;
    const started = performance.now();
    context.header('X-Request-Id', requestId);
    context.header('X-Content-Type-Options', 'nosniff');
    await next();
    // No query string: it may hold an email address.
    const { method, path } = context.req;
    const milliseconds = Math.round(performance.now() - started);
    logger.info('request', { requestId, method, path, status: context.res.status, milliseconds });
  });
  app.use(allowOrigins(allowedOrigins));
  app.notFound(
    (context) => notFoundPage(context) ?? answerProblem(context, commonProblem('route_not_found')),
  );
  app.onError((error, context) => answerProblem(context, reportProblem(context, error, problems, logger)));
  return app;
}

export function createApi<Dependencies extends ApiDependencies>(
  module: ApiModule<Dependencies>,
  dependencies: Dependencies,
): App {
  const app = createApp(dependencies, module.problems);
  const methodsByPath = new Map<string, string[]>();
  for (const route of Object.values(module.routes).flat()) {
    const path = route.path.replace(/\{(\w+)\}/g, ':$1');
    methodsByPath.set(path, [...(methodsByPath.get(path) ?? []), route.method.toUpperCase()]);
    app.on(route.method, path, async (context) => {
      context.header('Cache-Control', 'no-store');
      if (route.writes) dependencies.beforeWrite?.();
      const oldFacts = dependencies.credentials.oldFacts();
      const response = oldFacts
        ? await respondByOldFacts(context, route, dependencies, oldFacts)
        : await route.respond(context, await admit(context, route, dependencies.credentials), dependencies);
      if (route.changesCredentials) dependencies.credentials.invalidate();
      return response;
    });
  }
  for (const [path, methods] of methodsByPath) {
    app.all(path, (context) => {
      context.header('Allow', methods.join(', '));
      throw commonProblem('method_not_allowed', methods.join(', '));
    });
  }
  module.pages?.add(app, dependencies);
  return app;
}

/** Old facts never refuse anyone: a ban may have been lifted since. */
async function respondByOldFacts<Dependencies extends ApiDependencies>(
  context: RequestContext,
  route: Route<Dependencies>,
  dependencies: Dependencies,
  facts: CredentialFacts,
): Promise<Response> {
  const admitAfresh = (): Promise<Caller> => admit(context, route, dependencies.credentials);
  const caller = await admit(context, route, dependencies.credentials, facts).catch(() => undefined);
  if (!caller) return route.respond(context, await admitAfresh(), dependencies);
  return withCallerCheck(
    dependencies,
    { caller, signingSecret: facts.signingSecret, admitAfresh },
    (database) => route.respond(context, caller, { ...dependencies, database }),
  );
}

/**
 * A route that is only public ignores `Authorization`, so that a client holding an expired token can still refresh
 * it. One that lists others beside `public` checks a credential if there is one.
 */
async function admit(
  context: RequestContext,
  route: Route<never>,
  credentials: Credentials,
  oldFacts?: CredentialFacts,
): Promise<Caller> {
  const authorization = context.req.header('authorization');
  if (isOnlyPublic(route.access) || (route.access.includes('public') && !authorization)) return anonymous;
  const caller = await credentials.authenticate(authorization, oldFacts);
  authorize(caller, route.access, route.self && context.req.param(route.self));
  return caller;
}

/** What the client is told about an error. One that is our fault is logged. */
export function reportProblem(
  context: RequestContext,
  error: unknown,
  problems: ProblemTable,
  logger: Logger,
): Problem {
  const problem = explainError(error, problems);
  if (problem.status >= 500) {
    logger[problem.status === 503 ? 'warn' : 'error'](problem.code, {
      requestId: context.env.requestId,
      error,
    });
  }
  return problem;
}

function answerProblem(
  context: RequestContext,
  { status, code, message, subject, errors, fields }: Problem,
): Response {
  if (status === 401) context.header('WWW-Authenticate', 'Bearer');
  if (status === 429 || status === 503) context.header('Retry-After', String(subject));
  const { requestId } = context.env;
  const document = {
    type: 'about:blank',
    title: STATUS_CODES[status],
    status,
    code,
    detail: message,
    errors,
    ...fields,
    requestId,
  };
  return context.body(JSON.stringify(document), status, { 'Content-Type': 'application/problem+json' });
}
