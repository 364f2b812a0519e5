import * as z from 'zod';
import { fold } from '../../../shared/fold.ts';
import { type FieldError, Problem } from '../../../shared/http/problem.ts';
import { type Schema, schemasAt } from '../../../shared/http/schema-parts.ts';
import { screenInput } from '../../../shared/http/screen.ts';
import { tidyInput } from '../../../shared/http/tidy.ts';
import { checkCampaign, faultsOf } from '../checks/check-campaign.ts';
import { type Faults, fault } from '../checks/fault.ts';
import { featureFaults } from '../checks/features.ts';
import { kitFaults } from '../checks/kit.ts';
import type { CampaignDocument } from '../document.ts';
import { withoutCatalogue } from '../open.ts';
import { CAMPAIGN_KB, newCampaign } from '../schemas.ts';
import { didYouMean, likeliest } from '../suggest.ts';
import { inPlainWords } from './plain-words.ts';

// The server stops at a campaign's wrong fields. To find the rest in the same run, a copy is made to pass:
// misspelt fields are renamed, and wrong ones are cut out. Faults that the cuts may have caused are not told.

export const MAX_FAULTS = 200;
/** Cutting a required field fails what held it, which is cut in the next round. */
const MAX_ROUNDS = 8;
const IGNORED = ['$schema', 'id', 'createdAt', 'warnings'];
const STAND_INS = { name: '?', classes: { '?': {} }, races: { '?': {} }, map: { rows: ['@'] } };

interface Cut {
  readonly path: readonly string[];
  readonly value: unknown;
}

function isContainer(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

function fieldsOf(schemas: readonly Schema[]): string[] {
  return schemas.flatMap((schema) => (schema instanceof z.ZodObject ? Object.keys(schema.shape) : []));
}

class Draft {
  readonly cuts: Cut[] = [];
  /** The path of each renamed field, and its path as it was written. */
  readonly renamed: [now: string, written: string][] = [];
  readonly root: Record<string, unknown>;

  constructor(root: Record<string, unknown>) {
    this.root = root;
  }

  *unknownFields(value: unknown, schemas: readonly Schema[], path: readonly string[]): Faults {
    if (!isContainer(value)) return;
    const known = Array.isArray(value) ? [] : fieldsOf(schemas);
    for (const [written, child] of Object.entries(value)) {
      let key = written;
      if (known.length > 0 && !known.includes(written)) {
        const home = known.find((field) => fieldsOf(schemasAt(schemas, field)).includes(written));
        const meant = home ? undefined : likeliest(written, known);
        let advice = `The fields here are ${known.filter((field) => !IGNORED.includes(field)).join(', ')}`;
        if (child === null && /^\w+:\S/.test(written)) advice = 'Put a space after its colon';
        else if (home) advice = `Did you mean to put it under "${home}"?`;
        else if (meant) advice = `Did you mean "${meant}"?`;
        else if (child === null) advice = 'If it is the end of a text with a comma, put that text in quotes';
        yield fault([...path, written], `is not a known field. ${advice}`);
        Reflect.deleteProperty(value, written);
        if (!meant || meant in value) {
          this.cuts.push({ path: [...path, written], value: child });
          continue;
        }
        key = meant;
        value[key] = child;
        this.renamed.unshift([[...path, key].join('.'), [...path, written].join('.')]);
      }
      yield* this.unknownFields(child, schemasAt(schemas, key), [...path, key]);
    }
  }

  /** Cuts the last named field that exists on the path. Cutting from a list would renumber the rest. */
  cut(paths: readonly (readonly PropertyKey[])[]): void {
    const found = paths.flatMap((whole) => {
      const path = whole.map(String);
      let last: (Cut & { holder: object }) | undefined;
      let holder: unknown = this.root;
      for (const [index, key] of path.entries()) {
        if (!isContainer(holder) || !Object.hasOwn(holder, key)) break;
        const value: unknown = holder[key];
        if (!Array.isArray(holder)) last = { holder, path: path.slice(0, index + 1), value };
        holder = value;
      }
      return last ?? [];
    });
    for (const { holder, ...cut } of found) {
      Reflect.deleteProperty(holder, cut.path.at(-1) ?? '');
      this.cuts.push(cut);
    }
  }

  asWritten({ path, message }: FieldError): FieldError {
    const undo = (text: string, [now, written]: [string, string]): string =>
      `${text}.`.startsWith(`${now}.`) ? written + text.slice(now.length) : text;
    return { path: this.renamed.reduce(undo, path), message };
  }
}

/** Of a field that may take two forms, the faults of the form that was tried. */
function flatten(issue: z.core.$ZodIssue): { path: PropertyKey[]; message: string }[] {
  if (issue.code !== 'invalid_union') return [issue];
  const tried =
    issue.errors.find((issues) => issues.some(({ path }) => path.length > 0)) ?? issue.errors[0] ?? [];
  return tried.flatMap(flatten).map(({ path, message }) => ({ path: [...issue.path, ...path], message }));
}

function wordsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return isContainer(value) ? Object.entries(value).flatMap(([key, child]) => [key, ...wordsIn(child)]) : [];
}

function* faultsDespite(cuts: readonly Cut[], document: CampaignDocument, hasMap: boolean): Faults {
  const lost = new Set(cuts.flatMap(({ value }) => wordsIn(value)).map(fold));
  const damaged = new Set(cuts.flatMap(({ path }) => path.slice(1, 3)).map(fold));
  const holders = new Set(cuts.map(({ path }) => path.slice(0, -1).join('.')));
  const open = withoutCatalogue(document);
  for (const found of hasMap ? faultsOf(open) : [...kitFaults(open), ...featureFaults(open)]) {
    const subject = fold(/"([^"]*)"/.exec(found.message)?.[1] ?? '');
    const entry = fold(found.path.slice(found.path.indexOf('.') + 1));
    const isDoubtful =
      lost.has(subject) || damaged.has(subject) || lost.has(entry) || holders.has(found.path);
    if (isDoubtful) continue;
    // The name that was meant may be that of an entry that was cut.
    const section = / is not in (\w+)$/.exec(found.message)?.[1];
    const cutNames = cuts.flatMap(({ path: [first, name = ''] }) => (first === section ? name : []));
    yield { ...found, message: found.message + didYouMean(subject, cutNames) };
  }
}

/** The faults of a check that refuses by throwing, as the server's do. */
function refusalsOf(check: () => void): readonly FieldError[] {
  try {
    check();
    return [];
  } catch (error) {
    if (error instanceof Problem && error.errors) return error.errors;
    throw error;
  }
}

/** Applies the server's own rules. There is a `document` only if there is no fault. */
export function findFaults(value: unknown): { faults: readonly FieldError[]; document?: CampaignDocument } {
  if (!isContainer(value) || Array.isArray(value)) {
    return { faults: [fault([], 'A campaign is a set of fields: name, classes, races, map and more')] };
  }
  const unfit = refusalsOf(() => screenInput(value));
  if (unfit.length > 0) return { faults: unfit };
  const kilobytes = Math.ceil(Buffer.byteLength(JSON.stringify(value)) / 1024);
  if (kilobytes > CAMPAIGN_KB) {
    return { faults: [fault([], `The campaign takes ${kilobytes} KB, and the limit is ${CAMPAIGN_KB}`)] };
  }

  const draft = new Draft(structuredClone(value));
  const faults: FieldError[] = [];
  function collect(found: Iterable<FieldError>): void {
    for (const each of found) {
      if (faults.length >= MAX_FAULTS) break;
      faults.push(draft.asWritten(each));
    }
  }
  collect(draft.unknownFields(draft.root, [newCampaign], []));
  tidyInput(newCampaign, draft.root);
  for (let round = 0; round < MAX_ROUNDS && faults.length < MAX_FAULTS; round++) {
    const input = round === 0 ? draft.root : { ...STAND_INS, ...draft.root };
    const { data: document, error } = newCampaign.safeParse(input, { error: inPlainWords });
    if (document) {
      collect(faultsDespite(draft.cuts, document, 'map' in draft.root));
      if (faults.length === 0) collect(refusalsOf(() => checkCampaign(document)));
      return faults.length === 0 ? { faults, document } : { faults };
    }
    // A number that is far too large breaks two limits, and the last is the field's own.
    const issues = [
      ...new Map(error.issues.flatMap(flatten).map((each) => [each.path.join('.'), each])).values(),
    ];
    if (round === 0) collect(issues.map(({ path, message }) => fault(path.map(String), message)));
    draft.cut(issues.map(({ path }) => path));
  }
  return { faults };
}
