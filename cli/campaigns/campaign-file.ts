import { CampaignText, type Located } from '../../functions/rpg/campaigns/file/campaign-text.ts';
import { MAX_FAULTS } from '../../functions/rpg/campaigns/file/find-faults.ts';
import type { Remark } from '../../functions/rpg/campaigns/file/source.ts';
import { EXIT, Failure } from '../terminal.ts';
import { cannotRead, readTextFile } from '../text-file.ts';

/** Far more than any campaign that a server takes, however it is indented. */
const MAX_CHARACTERS = 4_000_000;

/** A campaign's text that tells its faults to a terminal. */
export class CampaignFile extends CampaignText {
  readonly path: string;

  static async read(path: string): Promise<CampaignFile> {
    return new CampaignFile(path, await readTextFile(path));
  }

  constructor(path: string, text: string) {
    if (text.trim() === '') throw cannotRead(path, 'it is empty.');
    if (text.length > MAX_CHARACTERS)
      throw new Failure(EXIT.refused, `${path} is too large to be a campaign.`);
    super(path, text);
    this.path = path;
  }

  /** As compilers write them, so that an editor or a terminal can jump to each. */
  lines(remarks: readonly Located[], label = ''): string[] {
    return remarks.map(
      ({ line, column, path, message }) =>
        `${this.path}:${line}:${column}: ${label}${path && `${path}: `}${message}`,
    );
  }

  warningLines(warnings: readonly Remark[]): string[] {
    return this.lines(this.locate([...this.source.warnings, ...warnings]), 'warning: ');
  }

  refusal(faults: readonly Located[], code = ''): Failure {
    const [first] = faults;
    if (first && this.source.syntaxErrors.length > 0) {
      const where = `line ${first.line}, column ${first.column}`;
      return new Failure(EXIT.usage, `Cannot read ${this.path}, from ${where}.`, this.lines(faults));
    }
    const count = `${faults.length >= MAX_FAULTS ? 'at least ' : ''}${faults.length}`;
    const headline = `${this.path} has ${count} ${faults.length === 1 ? 'fault' : 'faults'}.${code && ` (${code})`}`;
    return new Failure(EXIT.refused, headline, this.lines(faults));
  }
}
