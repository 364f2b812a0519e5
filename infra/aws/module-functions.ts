import { Duration } from 'aws-cdk-lib';
import type { Construct } from 'constructs';
import { docsSettings } from '../../functions/docs/settings.ts';
import { gatewayPaths } from '../../functions/shared/http/gateway-paths.ts';
import type { ModuleDescription } from '../../functions/shared/http/route.ts';
import { httpSettings } from '../../functions/shared/http/settings.ts';
import { createOpenApiDocument } from '../../functions/shared/openapi/document.ts';
import type { Activity } from './activity.ts';
import { type Api, HTTP_TIMEOUT } from './api.ts';
import { BundledFunction, type BundledFunctionProps } from './bundled-function.ts';
import type { Database } from './database.ts';
import { allowMailFrom } from './mail.ts';
import type { Push } from './push.ts';
import { type Settings, variablesFor } from './settings.ts';

export interface Parts {
  readonly api: Api;
  readonly database: Database;
  readonly activity: Activity;
  readonly jobs: BundledFunction;
  /** Absent when push is off. */
  readonly push: Push | undefined;
  readonly settings: Settings;
}

/** Gives a module what it needs beyond its routes and the database, and returns any functions that it adds. */
const EXTRAS: Readonly<Record<string, (server: BundledFunction, parts: Parts) => BundledFunction[]>> = {
  platform(server, { jobs, push, settings: { mailFrom } }) {
    if (typeof mailFrom === 'string') allowMailFrom(server, mailFrom);
    server.use('GAMEON_STATISTICS_FUNCTION', jobs.lambda.functionArn, ['lambda:InvokeFunction']);
    if (!push) return [];
    push.postFrom(server);
    push.postFrom(jobs);
    return [push.function];
  },
  domino(server, { database, settings: { reservedConcurrency } }) {
    // One whole processor, for the solver's one thread. It ends before its caller, who can then say so.
    const props = { name: 'domino-search', timeout: Duration.seconds(20), memorySize: 1769 };
    const search = new BundledFunction(server, 'Search', { ...props, reservedConcurrency });
    database.connect(search);
    server.use('GAMEON_SEARCH_FUNCTION', search.lambda.functionArn, ['lambda:InvokeFunction']);
    return [search];
  },
};

/** Serves a module from `functions/<its name>/handler.ts`, and returns its functions. */
export function addModule(scope: Construct, module: ModuleDescription, parts: Parts): BundledFunction[] {
  const { name } = module;
  const { reservedConcurrency } = parts.settings;
  // Memory buys processor time, which cold starts and password hashes need.
  const server = createServer(scope, parts.settings, { name, memorySize: 1024, reservedConcurrency });
  server.configure(variablesFor(parts.settings, module.settings));
  parts.database.connect(server);
  parts.activity.reportFrom(server);
  parts.api.serve(gatewayPaths(module), server);
  return [server, ...(EXTRAS[name]?.(server, parts) ?? [])];
}

/** Staff sign in with keys, which the platform keeps. */
export function hasConsole({ console, modules }: Settings): boolean {
  return console !== false && modules.includes('platform');
}

/** The function that documents these modules, and no others, and serves the console. */
export function addDocs(
  scope: Construct,
  modules: readonly ModuleDescription[],
  settings: Settings,
): BundledFunction {
  const files = { 'openapi.json': JSON.stringify(createOpenApiDocument(modules)) };
  const server = createServer(scope, settings, { name: 'docs', memorySize: 256, files });
  server.configure(variablesFor({ ...settings, console: hasConsole(settings) }, docsSettings));
  return server;
}

export function createServer(
  scope: Construct,
  settings: Settings,
  props: Omit<BundledFunctionProps, 'timeout'>,
): BundledFunction {
  const id = props.name.charAt(0).toUpperCase() + props.name.slice(1);
  const server = new BundledFunction(scope, id, { ...props, timeout: HTTP_TIMEOUT });
  server.configure(variablesFor(settings, httpSettings));
  return server;
}
