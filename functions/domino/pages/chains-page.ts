import { html } from 'hono/html';
import type { Html } from '../../shared/http/page.ts';
import type { Page } from '../../shared/http/paging.ts';
import type { Chain, Search } from '../searches/schemas.ts';
import type { TileSet } from '../sets/schemas.ts';
import { counted, layout, showErrors, showTiles } from './layout.ts';
import { firstRow, type PagedList, pageLinks } from './pager.ts';

const CHAINS: PagedList = {
  parameters: { cursor: 'cursor', page: 'page', trail: 'back' },
  labels: { first: 'First chains', previous: 'Previous chains', next: 'More chains' },
  anchor: 'chains',
};
const HISTORY: PagedList = {
  parameters: { cursor: 'older', page: 'historyPage', trail: 'newer' },
  labels: { first: 'Newest searches', previous: 'Newer searches', next: 'Older searches' },
  anchor: 'history',
};

interface ChainsView {
  /** What the field holds. */
  readonly setNumber: string;
  /** What the links to other pages of a list start from. */
  readonly query: URLSearchParams;
  readonly errors: readonly string[];
  readonly set?: TileSet | undefined;
  readonly result?: { readonly search: Search; readonly chains: Page<Chain> } | undefined;
  readonly history?: Page<Search> | undefined;
}

export function chainsPage({ setNumber, query, errors, set, result, history }: ChainsView): Html {
  return layout(
    'Build chains',
    html`<form method="post" action="/domino/chains">
        <p>
          <label for="set">Set number</label>
          <input id="set" name="set" value="${setNumber}" inputmode="numeric" size="8" required>
          <button name="mode" value="longest">Longest chain</button>
          <button name="mode" value="all">All chains</button>
        </p>
        ${showErrors(errors)}
      </form>
      ${set && html`<p>Set ${set.id} has ${counted(set.tiles.length, 'tile')}: ${showTiles(set.tiles)}</p>`}
      ${result && showResult(result.search, result.chains, query)}
      ${history && showHistory(history, query)}`,
    set?.id,
  );
}

function showResult(search: Search, { items, nextCursor }: Page<Chain>, query: URLSearchParams): Html {
  const first = firstRow(CHAINS, query);
  const counts = Object.entries(search.countsByLength ?? {}).reverse();
  return html`<section id="chains">
        <h2>Search ${search.id}: ${summarise(search)}</h2>
        ${
          counts.length > 0 &&
          html`<details><summary>Chains of each length</summary>${table(
            ['Tiles', 'Chains'],
            counts.map(([length, count]) => [length, BigInt(count).toLocaleString('en')]),
          )}</details>`
        }
        ${search.mode === 'all' && first && showPosition(first, items.length, search.total)}
        ${table(
          ['Tiles', 'Chain'],
          items.map(({ length, tiles }) => [length, showTiles(tiles)]),
        )}
        ${pageLinks(CHAINS, query, nextCursor)}
      </section>`;
}

function showPosition(first: number, rows: number, total: string | null): Html {
  const [from, to] = [first, first + rows - 1].map((row) => row.toLocaleString('en'));
  const range = rows === 1 ? `Chain ${from}` : `Chains ${from} to ${to}`;
  return html`<p id="position">${range}${total && ` of ${BigInt(total).toLocaleString('en')}`}</p>`;
}

function summarise({ mode, longestLength, total }: Search): string {
  const longest = counted(longestLength, 'tile');
  if (mode === 'longest') return `the longest chain has ${longest}`;
  return `${total === null ? 'too many chains to count' : counted(total, 'chain')}, of up to ${longest}`;
}

function showHistory({ items, nextCursor }: Page<Search>, query: URLSearchParams): Html {
  const rows = items.map((search) => {
    const when = search.createdAt.toISOString();
    return [
      html`<a href="/domino/chains?search=${search.id}">Search ${search.id}</a>`,
      html`<a href="/domino/sets?set=${search.setId}">Set ${search.setId}</a>`,
      summarise(search),
      html`<time datetime="${when}">${when.slice(0, 16).replace('T', ' ')}</time>`,
    ];
  });
  return html`<section id="history">
        <h2>History</h2>
        ${rows.length > 0 ? table(['Search', 'Set', 'Result', 'When (UTC)'], rows) : html`<p>No searches yet.</p>`}
        ${pageLinks(HISTORY, query, nextCursor)}
      </section>`;
}

function table(headings: readonly string[], rows: readonly (readonly (Html | string | number)[])[]): Html {
  return html`<table border="1">
          <thead><tr>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
          <tbody>${rows.map((cells) => html`<tr>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>\n`)}</tbody>
        </table>`;
}
