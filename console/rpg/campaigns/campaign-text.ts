const MAX_MEGABYTES = 2;

export const EXAMPLE = `name: The Cellar
items:
  Broom: { fits: twoHands, damage: 6 }
classes:
  Porter: { equipment: { rightHand: Broom } }
races:
  Human:
creatures:
  Rat: { attributes: { hp: 6 }, unlocks: { events: [Way out] } }
map:
  rows: |
    #########
    #@..#..r#
    #......!#
    #########
  legend:
    r: { creature: Rat }
    "!": { event: Way out }
events:
  Way out: { content: Daylight at last., wins: true }
`;

/** With the line ends of a text area. Notepad can save UTF-16, which a byte order mark gives away. */
export async function textOf(file: File): Promise<string> {
  if (file.size > MAX_MEGABYTES * 2 ** 20) {
    throw new Error(`${file.name} is too large to be a campaign: the limit is ${MAX_MEGABYTES} MB.`);
  }
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = { '255,254': 'utf-16le', '254,255': 'utf-16be' }[bytes.subarray(0, 2).join()] ?? 'utf-8';
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes).replace(/\r\n?/g, '\n');
  } catch {
    throw new Error(`${file.name} is not text in UTF-8. Save it again with that encoding.`);
  }
}

/** Selects a line, counted from 1, and scrolls to it. The text area must not wrap. */
export function showLine(area: HTMLTextAreaElement, line: number): void {
  const lines = area.value.split('\n');
  const start = lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, 0);
  area.focus();
  area.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  area.scrollTo(0, (line - 1) * Number.parseFloat(getComputedStyle(area).lineHeight) - area.clientHeight / 2);
}
