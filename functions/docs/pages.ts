import { html } from 'hono/html';
import { type Html, page } from '../shared/http/page.ts';

export function homePage(hasDomino: boolean, hasConsole: boolean): Html {
  return page(
    'GameOn',
    html`<main>
      <h1>GameOn</h1>
      <p>A game backend: players, matches, badges, statistics, friends and chat.</p>
      <ul>
        ${hasConsole && html`<li><a href="/console">Console</a></li>`}
        <li><a href="/docs">API documentation</a></li>
        <li><a href="/openapi.json">OpenAPI document</a></li>
        ${hasDomino && html`<li><a href="/domino">Domino</a></li>`}
      </ul>
    </main>`,
  );
}

export const DOCS_PAGE = page(
  'GameOn API',
  html`<link rel="stylesheet" href="/docs/swagger-ui.css">
    <div id="docs"></div>
    <script src="/docs/swagger-ui-bundle.js"></script>
    <script src="/docs/start.js"></script>`,
);

export const DOCS_SCRIPT =
  "SwaggerUIBundle({ url: '/openapi.json', dom_id: '#docs', deepLinking: true, validatorUrl: null });";
