import type { FieldError } from '../../../shared/http/problem.ts';
import type { Path } from '../layout.ts';

/** Something to tell the author. Without an `offset` into the text, its path says where it is. */
export interface Remark extends FieldError {
  readonly offset?: number;
}

/** What comes along with text that is copied from a page or a chat, and is then the likelier cause of an error. */
const PASTED: readonly [sign: RegExp, cause: string][] = [
  [/^\s*```/, 'this line of backticks is Markdown. Remove it'],
  [/(^|[:,-]) *\u00a0/, 'this line has a no-break space where an ordinary one belongs'],
];

/** What reading a campaign's text finds besides its value. */
export class Source {
  readonly text: string;
  /** Where each field and list item begins, by its path as faults write it. */
  readonly offsets = new Map<string, number>();
  /** With any of these, the value means nothing. */
  readonly syntaxErrors: Remark[] = [];
  readonly faults: Remark[] = [];
  readonly warnings: Remark[] = [];
  private readonly lineStarts: number[];

  constructor(text: string) {
    this.text = text.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');
    this.lineStarts = [0, ...Array.from(this.text.matchAll(/\n/g), ({ index }) => index + 1)];
  }

  position(offset: number): { line: number; column: number } {
    const index = this.lineStarts.findLastIndex((start) => start <= offset);
    return { line: index + 1, column: offset - (this.lineStarts[index] ?? 0) + 1 };
  }

  /** Only the first on a line: the rest follow from it. */
  addSyntaxError(offset: number, message: string): void {
    const { line } = this.position(offset);
    if (this.syntaxErrors.some((earlier) => this.position(earlier.offset ?? 0).line === line)) return;
    const written = this.text.slice(this.lineStarts[line - 1], this.lineStarts[line]);
    const cause = PASTED.find(([sign]) => sign.test(written))?.[1];
    this.syntaxErrors.push({ path: '', message: cause ?? message, offset });
  }

  /** Gives a recorder for the keys of one object, which refuses a key that is written twice. */
  keysOf(parent: Path): (key: string, offset: number) => void {
    const firsts = new Map<string, number>();
    return (key, offset) => {
      const path = [...parent, key].join('.');
      const first = firsts.get(key);
      this.offsets.set(path, offset);
      firsts.set(key, first ?? offset);
      if (first === undefined) return;
      const [earlier, later] = [this.position(first).line, this.position(offset).line];
      const where = earlier === later ? `on line ${later}` : `on line ${earlier} and again on line ${later}`;
      this.faults.push({ path, message: `is given twice, ${where}`, offset });
    };
  }
}

/** After more than these, a parser has usually lost its way. */
export const MAX_SYNTAX_ERRORS = 20;
