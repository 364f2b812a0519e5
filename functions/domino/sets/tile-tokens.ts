/** What was written for one tile, right or wrong. */
interface TileToken {
  readonly text: string;
  readonly line: number;
  /** A picture of a tile has none. */
  readonly halves?: readonly string[];
}

/** `gap` is the text between this token and the one before, or a line break if this one starts its line. */
type Scanned = TileToken & { readonly gap: string };

const PICTURES = '\\u{1F030}-\\u{1F093}';
const TOKEN = new RegExp(
  [
    // `(6, 1)`, `[6 1]` or `[]`.
    String.raw`[[({]\s*(?:(?<bracketed>-?[\w."']+(?:[\s,;]+-?[\w."']+)*)[\s,]*|[,;][\s,;]*)?[\])}]`,
    // A list's bullet or number, or the dash in `[6|1]-[1|4]`.
    String.raw`(?<decoration>^ ?(?:[-*+•·]|\d{1,3}[.)]) (?=\S)|(?<=[\])}${PICTURES}]) ?[-+=]+\s*(?=[[({${PICTURES}]))`,
    `(?<picture>[${PICTURES}])`,
    // `6-1` or `6 | 1`, and whatever else stands between separators.
    String.raw`(?<word>(?: ?[-|:/] ?|[^\s,;"'[\](){}${PICTURES}])+)`,
  ].join('|'),
  'gmu',
);

/** Cuts text into its tiles. Quotes and brackets round a tile or a list mean nothing. */
export function tileTokens(text: string): TileToken[] {
  const runs: Scanned[][] = [];
  for (const token of scan(simplify(text))) {
    const run = runs.at(-1);
    const continuesRun = run && isNumber(run[0]) && isNumber(token) && /^[ ,;]+$/.test(token.gap);
    if (continuesRun) run.push(token);
    else runs.push([token]);
  }
  return runs.flatMap((run, index) => pairNumbers(run, runs[index + 1]?.[0]?.gap));
}

function simplify(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/\p{Dash}/gu, '-')
    .replace(/[‘’“”]/g, '"')
    .replace(/、/g, ',')
    .replace(/[-=]>|→/g, ' ')
    .replace(/\r\n?|[\u2028\u2029]/g, '\n')
    .replace(/[^\S\n]+/g, ' ');
}

function* scan(plain: string): Generator<Scanned> {
  let [line, previousStart, previousEnd] = [1, 0, 0];
  for (const { 0: whole, index, groups = {} } of plain.matchAll(TOKEN)) {
    const { bracketed = '', decoration, picture, word } = groups;
    // A sentence may end after a tile, and have "and" before its last.
    const text = whole.trim().replace(/[.。]$/, '');
    if (decoration || /^(and|&)?$/i.test(text)) continue;
    line += plain.slice(previousStart, index).split('\n').length - 1;
    const between = plain.slice(previousEnd, index).replace(/["']/g, '');
    const gap = previousEnd === 0 || between.includes('\n') ? '\n' : between;
    [previousStart, previousEnd] = [index, index + whole.length];
    if (picture) yield { text, line, gap };
    // A dash is a minus sign unless it follows a half.
    else if (word) yield { text, line, gap, halves: text.split(/ ?[|:/] ?|(?<=[^ |:/-]) ?- ?/) };
    else yield { text, line, gap, halves: bracketed.replace(/["']/g, '').split(/[\s,;]+/) };
  }
}

function isNumber(token: TileToken | undefined): boolean {
  return /^\d{1,2}$/.test(token?.text ?? '');
}

/**
 * Numbers that follow one another on a line are tiles if the separators show the pairs, as in `6 1` or `6,1 1,4`.
 * In `6 1 1 4` they do not, and one number left out would change every later tile, so that stays one faulty token.
 */
function pairNumbers(run: readonly Scanned[], gapAfter = '\n'): TileToken[] {
  const gaps = [...run.map(({ gap }) => gap), gapAfter];
  const showsPairs = run.length % 2 === 0 && gaps.every((gap, index) => gap !== gaps[index - 1]);
  if (!showsPairs && run.length <= 2) return [...run];
  const size = showsPairs ? 2 : run.length;
  return run.flatMap(({ line }, index) => {
    if (index % size !== 0) return [];
    const numbers = run.slice(index, index + size);
    const text = numbers.map((number, place) => (place === 0 ? '' : number.gap) + number.text).join('');
    return { text, line, halves: numbers.map((number) => number.text) };
  });
}
