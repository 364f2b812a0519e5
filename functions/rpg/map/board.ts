import { html } from 'hono/html';
import type { Html } from '../../shared/http/page.ts';
import type { View } from '../rules/view-schema.ts';
import { at, CELL, COLOURS, EDGE, MARGIN, type Picture } from './canvas.ts';
import { drawLetter, drawMark, drawToken } from './draw-token.ts';
import { drawGround } from './ground.ts';
import { type Layout, shows } from './layout.ts';
import type { Token } from './tokens.ts';

const CORNERS = ['10 -10', '10 10', '-10 10', '-10 -10'];
/** A token with an icon overflows a smaller cell than this, so that its letter can be read. */
const MIN_TOKEN = 20;

/** The layout's part of the map with its coordinates, in the middle of the picture's width. */
export function drawBoard(view: View, tokens: readonly Token[], layout: Layout): Picture {
  const { columns, rows, cell, isCompact } = layout;
  const height = rows.length * cell;
  const farEdge = isCompact ? 0 : EDGE;
  const origin = `${-(columns[0] ?? 0) * CELL} ${-(rows[0] ?? 0) * CELL}`;
  const shown = tokens.filter((token) => shows(layout, token));
  const markup = html`${drawCoordinates(view, layout)}
<g transform="scale(${cell / CELL}) translate(${origin})">${drawGround(view, layout)}${drawTokens(shown, layout)}</g>`;
  return { height: EDGE + height + farEdge, markup: at(leftOf(layout), EDGE, markup) };
}

function leftOf({ width, columns, cell, isCompact }: Layout): number {
  return Math.floor((width - 2 * MARGIN - columns.length * cell + (isCompact ? EDGE : 0)) / 2);
}

/** Tells a program where the cells are in the picture, so that it can make them clickable. */
export function describeBoard(layout: Layout, top: number): Html {
  const { columns, rows, cell } = layout;
  const box = [MARGIN + leftOf(layout), top + EDGE, columns.length * cell, rows.length * cell];
  const cells = [columns[0] ?? 0, rows[0] ?? 0, columns.length, rows.length];
  return html`data-board="${box.join(' ')}" data-cells="${cells.join(' ')}"`;
}

function drawCoordinates({ character }: View, { columns, rows, cell, isCompact }: Layout): Html {
  const step = cell >= MIN_TOKEN ? 1 : 5;
  const edges = (count: number): number[] => (isCompact ? [-EDGE / 2] : [-EDGE / 2, count * cell + EDGE / 2]);
  const label = (x: number, y: number, value: number, own?: number): Html =>
    html`<text x="${x}" y="${y + 4}"${value === own && html` fill="${COLOURS.turn}" font-weight="bold"`}>${value}</text>`;
  const across = columns.flatMap((x, index) =>
    x % step ? [] : edges(rows.length).map((y) => label((index + 0.5) * cell, y, x, character?.x)),
  );
  const down = rows.flatMap((y, index) =>
    y % step ? [] : edges(columns.length).map((x) => label(x, (index + 0.5) * cell, y, character?.y)),
  );
  return html`<g font-size="11" text-anchor="middle" fill="${COLOURS.faintText}">${across}${down}</g>`;
}

/** Of the tokens on one cell, the one that matters most keeps the middle, and the rest shrink into its corners. */
function drawTokens(tokens: readonly Token[], { cell, maxDetailedTokens }: Layout): Html {
  const counts = new Map<string, number>();
  const [marks, pictures, letters]: [Html[], Html[], Html[]] = [[], [], []];
  for (const [index, token] of tokens.entries()) {
    const centre = `${(token.x + 0.5) * CELL} ${(token.y + 0.5) * CELL}`;
    const earlier = counts.get(centre) ?? 0;
    counts.set(centre, earlier + 1);
    if (earlier > CORNERS.length) continue;
    const aside = earlier ? ` translate(${CORNERS[earlier - 1]}) scale(0.55)` : '';
    const placed = (markup: Html, scale: number): Html =>
      html`<g transform="translate(${centre}) scale(${scale})${aside}">${markup}</g>`;
    if (index >= maxDetailedTokens) {
      marks.push(placed(drawMark(token), 1));
      continue;
    }
    const scale = Math.max(1, MIN_TOKEN / cell);
    pictures.push(placed(drawToken(token), scale));
    letters.push(placed(drawLetter(token), scale * (cell < 26 ? 1.2 : 1)));
  }
  return html`${marks}${pictures}${letters}`;
}
