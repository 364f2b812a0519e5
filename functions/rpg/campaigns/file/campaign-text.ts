import { fold } from '../../../shared/fold.ts';
import type { CampaignDocument } from '../document.ts';
import { findFaults, MAX_FAULTS } from './find-faults.ts';
import { readJson } from './json-source.ts';
import { type Remark, Source } from './source.ts';
import { readYaml } from './yaml-source.ts';

export interface Located extends Omit<Remark, 'offset'> {
  readonly line: number;
  readonly column: number;
}

export function formatOf(fileName: string): 'json' | 'yaml' | undefined {
  if (/\.json$/i.test(fileName)) return 'json';
  return /\.ya?ml$/i.test(fileName) ? 'yaml' : undefined;
}

/** A campaign as it is written, which can say where in its text a fault lies. */
export class CampaignText {
  readonly source: Source;
  readonly value: unknown;

  constructor(fileName: string, text: string) {
    this.source = new Source(text);
    const format = formatOf(fileName) ?? (/^\s*[{[]/.test(text) ? 'json' : 'yaml');
    try {
      this.value = format === 'json' ? readJson(this.source) : readYaml(this.source);
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      const message = 'The file has too many values, or nests them too deeply, to be a campaign';
      this.source.faults.push({ path: '', message });
    }
  }

  /** There is a `document` only if there is no fault. */
  check(): { faults: Located[]; document?: CampaignDocument | undefined } {
    const { syntaxErrors, faults: misread } = this.source;
    if (syntaxErrors.length > 0) return { faults: this.locate(syntaxErrors) };
    const { faults, document } = findFaults(this.value);
    const explained = new Set(misread.flatMap(({ path, offset }) => (offset === undefined ? path : [])));
    const all = [...misread, ...faults.filter(({ path }) => !explained.has(path))].slice(0, MAX_FAULTS);
    return { faults: this.locate(all), document: all.length === 0 ? document : undefined };
  }

  /** In the order of the text. What is missing is placed at what should hold it. */
  locate(remarks: readonly Remark[]): Located[] {
    const { offsets } = this.source;
    // A checked campaign has its names tidied.
    const tidy = (path: string): string => path.split('.').map(fold).join('.');
    const tidied = new Map(remarks.length > 0 ? [...offsets].map(([path, at]) => [tidy(path), at]) : []);
    const offsetOf = (path: string): number =>
      offsets.get(path) ??
      tidied.get(tidy(path)) ??
      (path.includes('.') ? offsetOf(path.slice(0, path.lastIndexOf('.'))) : 0);
    return remarks
      .map(({ offset, ...remark }) => ({
        ...remark,
        ...this.source.position(offset ?? this.intoRow(remark, offsetOf(remark.path))),
      }))
      .sort((a, b) => a.line - b.line || a.column - b.column);
  }

  /** From the start of a map's row to the cell that the message names. */
  private intoRow({ path, message }: Remark, offset: number): number {
    const x = /^map\.rows\.\d+$/.test(path) ? /\bx=(\d+)/.exec(message)?.[1] : undefined;
    if (x === undefined) return offset;
    const before = new RegExp(`^["']?(?:\\\\u[\\da-fA-F]{4}|\\\\.|.){${x}}`, 'u');
    return offset + (before.exec(this.source.text.slice(offset))?.[0].length ?? 0);
  }
}
