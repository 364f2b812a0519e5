import { html } from 'hono/html';
import { MAX_PIPS } from '../../domino-search/solver/graph.ts';
import type { Html } from '../../shared/http/page.ts';
import { marketSize } from '../sets/market.ts';
import { DEFAULT_MAX_PIPS, type TileSet } from '../sets/schemas.ts';
import { counted, layout, showErrors, showTiles } from './layout.ts';

interface SetsView {
  readonly form: URLSearchParams;
  readonly errors: readonly string[];
  readonly set?: TileSet | undefined;
  /** The market that the visitor chose, if the set got another. */
  readonly chosen?: number | undefined;
}

export function setsPage({ form, errors, set, chosen }: SetsView): Html {
  const selected = form.get('maxPips') ?? String(set?.maxPips ?? DEFAULT_MAX_PIPS);
  const markets = Array.from({ length: MAX_PIPS + 1 }, (_, pips) => {
    const label = `Double-${pips} (${counted(marketSize(pips), 'tile')})`;
    return html`<option value="${pips}" ${String(pips) === selected && 'selected'}>${label}</option>`;
  });
  // A browser drops a line break that follows <textarea>, so one is put there for it.
  return layout(
    'Generate a set',
    html`<form method="post" action="/domino/sets">
        <p>
          <label for="tiles">Tiles</label><br>
          <textarea id="tiles" name="tiles" rows="3" cols="40" aria-describedby="hint">${'\n'}${form.get('tiles')}</textarea><br>
          <small id="hint">How many to draw, such as <kbd>7</kbd>, or your own, such as <kbd>6-1 1-4 4-4</kbd>.
            Leave it empty to draw a random number.</small>
        </p>
        <p><label for="maxPips">Market to draw from</label> <select id="maxPips" name="maxPips">${markets}</select></p>
        ${showErrors(errors)}
        <p><button>Generate</button></p>
      </form>
      ${set && showSet(set, chosen)}`,
    set?.id,
  );
}

function showSet({ id, maxPips, tiles }: TileSet, chosen = maxPips): Html {
  return html`<section>
        <h2>Set ${id}: ${counted(tiles.length, 'tile')} from the Double-${maxPips} market</h2>
        ${
          chosen < maxPips &&
          html`<p role="status">You chose Double-${chosen}, but your tiles have up to ${counted(maxPips, 'pip')} on a half, so the Double-${maxPips} market applies.</p>`
        }
        <p>${showTiles(tiles)}</p>
        <p><a href="/domino/chains?set=${id}">Build chains from set ${id}</a></p>
      </section>`;
}
