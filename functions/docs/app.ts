import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type App, type AppDependencies, createApp } from '../shared/http/app.ts';
import { withAndWithoutSlash } from '../shared/http/page.ts';
import { DOCS_PAGE, DOCS_SCRIPT, homePage } from './pages.ts';
import { addConsole, type ConsoleSource } from './web-console/routes.ts';

interface DocsDependencies extends AppDependencies {
  /** The OpenAPI document, as JSON. */
  document(): string;
  /** Holds the files named in `SWAGGER_ASSETS`. */
  readonly assetFolder: string;
  /** Absent when the console is off. */
  readonly console?: ConsoleSource | undefined;
}

export const SWAGGER_ASSETS: Readonly<Record<string, string>> = {
  'swagger-ui.css': 'text/css; charset=utf-8',
  'swagger-ui-bundle.js': 'text/javascript; charset=utf-8',
};

/** Keys get pasted into this page, so it loads nothing from anywhere else. */
const CONTENT_POLICY =
  "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; frame-ancestors 'none'";

/** The routes that need no database, and so never wake it. */
export function createDocsApp(dependencies: DocsDependencies): App {
  const app = createApp(dependencies);
  const has = (module: string): boolean => dependencies.document().includes(`"/v1/${module}/`);
  const hasDomino = (): boolean => has('domino');
  app.get('/', (context) => context.html(homePage(hasDomino(), dependencies.console !== undefined)));
  if (dependencies.console) {
    addConsole(app, dependencies.console, () => ['platform', ...['rpg', 'domino'].filter(has)]);
  }
  // API Gateway may send this here, since it is neither /domino nor anything under it.
  app.get('/domino/', (context) => (hasDomino() ? context.redirect('/domino') : context.notFound()));
  app.on('GET', withAndWithoutSlash('/health'), (context) => context.json({ status: 'ok' }));
  app.on('GET', withAndWithoutSlash('/openapi.json'), (context) =>
    context.body(dependencies.document(), 200, { 'Content-Type': 'application/json' }),
  );
  app.on('GET', withAndWithoutSlash('/docs'), (context) =>
    context.html(DOCS_PAGE, 200, { 'Content-Security-Policy': CONTENT_POLICY }),
  );
  app.get('/docs/start.js', (context) =>
    context.body(DOCS_SCRIPT, 200, { 'Content-Type': 'text/javascript' }),
  );
  for (const [file, type] of Object.entries(SWAGGER_ASSETS)) {
    app.get(`/docs/${file}`, async (context) =>
      context.body(await readFile(join(dependencies.assetFolder, file), 'utf8'), 200, {
        'Content-Type': type,
        'Cache-Control': 'public, max-age=3600',
      }),
    );
  }
  return app;
}
