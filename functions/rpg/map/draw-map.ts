import { html } from 'hono/html';
import type { View } from '../rules/view-schema.ts';
import type { Scene } from '../rules/world.ts';
import { describeBoard, drawBoard } from './board.ts';
import { at, COLOURS, MARGIN, type Picture } from './canvas.ts';
import { CREDIT, defineIcons } from './icons.ts';
import { fullLayout, type Layout } from './layout.ts';
import { drawKey, drawLegend } from './legend.ts';
import { ANY_FONT, type Lettering } from './lettering.ts';
import { type Landmark, type Token, tokensOf } from './tokens.ts';

const GAP = 6;
const ENDINGS = { victory: 'Victory', defeat: 'Defeat', stopped: 'The game was stopped' };

/** What a picture of the whole map may show besides the view. */
export interface Extras {
  readonly landmarks?: readonly Landmark[];
  /** In place of whose turn it is. */
  readonly title?: string;
}

/** The events that win the game. No player's view has them. */
export function exitsOf({ events }: Scene): Landmark[] {
  return events.filter(({ wins }) => wins).map(({ x, y }) => ({ kind: 'exit', x, y }));
}

function headline({ state, ending, round, turn, character, exploring }: View, lettering: Lettering): string {
  if (ending) return ENDINGS[ending];
  if (state === 'inactive') return 'Paused until the host resumes';
  if (state !== 'active') return 'Waiting for everybody to make a character';
  if (!turn) return `Round ${round}: waiting for a player to come back`;
  if (exploring) return 'No enemy about: anybody may act';
  if (turn.entityId === character?.id) return `Round ${round}: your turn`;
  return `Round ${round}: ${lettering.name(turn.name, 'a player')} to act`;
}

function byline({ character }: View, lettering: Lettering): string {
  if (!character) return "The game master's view";
  const { name, level, hp, actionPoints, attributes, money } = character;
  const points = `${hp}/${attributes.hp} hp · ${actionPoints}/${attributes.actionPoints} AP`;
  return `Level ${level} · ${points} · ${money} money · ${lettering.name(name, 'you')}`;
}

function drawHeading(title: string, subtitle: string, { width }: Layout, lettering: Lettering): Picture {
  const room = width - 2 * MARGIN - 4;
  const markup = html`<text x="2" y="16" font-size="17" font-weight="bold" fill="${COLOURS.turn}">${lettering.fit(title, room / 17, 'bold')}</text>
<text x="2" y="35" font-size="13" fill="${COLOURS.text}">${lettering.fit(subtitle, room / 13, 'normal')}</text>`;
  return { height: 34, markup };
}

function withoutLetterIfScenery(token: Token): Token {
  return token.kind === 'object' ? { ...token, letter: undefined } : token;
}

/** It is given a view and no world, so it cannot show what the character does not know. */
export async function drawSvg(
  view: View,
  layout: Layout,
  lettering: Lettering,
  { landmarks = [], title: givenTitle }: Extras,
): Promise<{ svg: string; height: number }> {
  const lettered = tokensOf(view, landmarks, lettering);
  const tokens = layout.isCompact ? lettered.map(withoutLetterIfScenery) : lettered;
  const title = givenTitle === undefined ? headline(view, lettering) : lettering.name(givenTitle, 'Map');
  const credit = html`<text class="credit" x="2" y="8" font-size="8" fill="${COLOURS.faintText}" fill-opacity="0.7">${CREDIT}</text>`;
  const heading = drawHeading(title, byline(view, lettering), layout, lettering);
  let height = MARGIN;
  const parts = [
    heading,
    drawBoard(view, tokens, layout),
    drawKey(view),
    drawLegend(tokens, layout, lettering),
    { height: 8, markup: credit },
  ].map((part) => {
    const top = height;
    height += part.height + GAP;
    return at(MARGIN, top, part.markup);
  });
  const { width } = layout;
  const svg =
    await html`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="sans-serif" role="img" ${describeBoard(layout, MARGIN + heading.height + GAP)}>
<title>${title}</title>
${defineIcons(['lock', ...tokens.map(({ sprite }) => sprite)])}
<rect width="${width}" height="${height}" fill="${COLOURS.background}"/>
${parts}
</svg>`;
  return { svg: svg.toString(), height };
}

/** All that the view knows, as SVG. */
export async function drawMap(view: View, extras: Extras = {}): Promise<string> {
  return (await drawSvg(view, fullLayout(view), ANY_FONT, extras)).svg;
}
