import { randomBytes } from 'node:crypto';
import { gunzipSync } from 'node:zlib';
import { html } from 'hono/html';
import { getMimeType } from 'hono/utils/mime';
import type { App } from '../../shared/http/app.ts';
import type { Html } from '../../shared/http/page.ts';
import type { ConsoleFiles } from './files.ts';

export type ConsoleSource = (isNewPage: boolean) => Promise<ConsoleFiles>;

const ASSETS = '/console/assets';

/** The component library writes style elements, which carry the nonce. The RPG's maps are shown as blobs. */
function contentPolicy(nonce: string): string {
  return [
    "default-src 'none'",
    "script-src 'self'",
    `style-src 'self' 'nonce-${nonce}'`,
    "img-src 'self' blob: data:",
    "connect-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ].join('; ');
}

/** Serves the same page at every address under /console. `modules` names those that this deployment has. */
export function addConsole(app: App, source: ConsoleSource, modules: () => readonly string[]): void {
  app.get(`${ASSETS}/:name`, async (context) => {
    const name = context.req.param('name');
    const gzipped = (await source(false)).get(name);
    if (!gzipped) return context.notFound();
    context.header('Content-Type', getMimeType(name));
    context.header('Vary', 'Accept-Encoding', { append: true });
    // The name of a script or a style sheet holds a hash of its content.
    context.header(
      'Cache-Control',
      name.endsWith('.txt') ? 'no-cache' : 'public, max-age=31536000, immutable',
    );
    // API Gateway compresses nothing itself.
    return /\bgzip\b(?!;\s*q=0(?!\.0*[1-9]))/i.test(context.req.header('Accept-Encoding') ?? '')
      ? context.body(gzipped, 200, { 'Content-Encoding': 'gzip' })
      : context.body(gunzipSync(gzipped));
  });
  app.get('/console/*', async (context) => {
    const nonce = randomBytes(16).toString('base64');
    return context.html(consolePage([...(await source(true)).keys()], nonce, modules()), 200, {
      'Content-Security-Policy': contentPolicy(nonce),
      'Cache-Control': 'no-store',
      'Referrer-Policy': 'no-referrer',
    });
  });
}

function consolePage(files: readonly string[], nonce: string, modules: readonly string[]): Html {
  const main = (extension: string): string =>
    `${ASSETS}/${files.find((name) => name.startsWith('main-') && name.endsWith(extension))}`;
  return html`<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <meta name="color-scheme" content="light dark">
    <meta name="robots" content="noindex">
    <meta name="modules" content="${modules.join(' ')}">
    <link rel="icon" href="data:,">
    <link rel="license" href="${ASSETS}/licences.txt">
    <link rel="stylesheet" href="${main('.css')}" nonce="${nonce}">
    <script type="module" src="${main('.js')}"></script>
    <title>GameOn</title>
  </head>
  <body>
    <div id="console"></div>
    <noscript>The console needs JavaScript.</noscript>
  </body>
</html>`;
}
