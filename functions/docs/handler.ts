import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { appDependencies, readEnvironment } from '../shared/lambda/environment.ts';
import { type HttpHandler, httpHandler } from '../shared/lambda/http-handler.ts';
import { createDocsApp } from './app.ts';
import { docsSettings } from './settings.ts';
import { type ConsoleFiles, readConsoleFiles } from './web-console/files.ts';

// Bundling puts the document, Swagger UI's files and the console's beside this module.
const beside = (name: string): string => fileURLToPath(new URL(name, import.meta.url));

let document: string | undefined;
let consoleFiles: ConsoleFiles | undefined;

export const handler: HttpHandler = httpHandler(
  createDocsApp({
    ...appDependencies('docs'),
    document: () => (document ??= readFileSync(beside('openapi.json'), 'utf8')),
    assetFolder: beside('.'),
    console: readEnvironment(docsSettings).console
      ? async () => (consoleFiles ??= readConsoleFiles(beside('console')))
      : undefined,
  }),
);
