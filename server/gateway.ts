import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { getPath } from 'hono/utils/url';
import { createDispatcher } from '../functions/demo/dispatch.ts';
import { INTERACTIONS_PATH } from '../functions/discord/protocol.ts';
import { createDocsApp } from '../functions/docs/app.ts';
import type { ConsoleSource } from '../functions/docs/web-console/routes.ts';
import { MODULES, type ModuleDependencies } from '../functions/modules.ts';
import type { App } from '../functions/shared/http/app.ts';
import { createOpenApiDocument } from '../functions/shared/openapi/document.ts';
import { addExamples } from './examples.ts';

export type Gateway = (request: Request, address: string) => Promise<Response>;

/** Imported on demand, so that starting does not load the bundler. */
const consoleFiles: ConsoleSource = async (isNewPage) =>
  (await import('../functions/docs/web-console/bundle.ts')).latestConsole(isNewPage);

/** Does in one process what API Gateway does on AWS: hands each request to the function that serves its path. */
export function createGateway(dependencies: ModuleDependencies, discord?: App, hasConsole = true): Gateway {
  let document: string | undefined;
  const docs = createDocsApp({
    ...dependencies,
    document: () => {
      document ??= JSON.stringify(createOpenApiDocument(MODULES));
      return document;
    },
    assetFolder: dirname(createRequire(import.meta.url).resolve('swagger-ui-dist/package.json')),
    console: hasConsole ? consoleFiles : undefined,
  });
  addExamples(docs);
  const appFor = createDispatcher(MODULES, dependencies);

  return async (request, address) => {
    const app = appFor(request) ?? (discord && getPath(request) === INTERACTIONS_PATH ? discord : docs);
    return app.fetch(request, { address, requestId: crypto.randomUUID() });
  };
}
