import {
  type ErrorCode,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  parseDocument,
  type Scalar,
  visit,
  type YAMLMap,
} from 'yaml';
import * as z from 'zod';
import { type Schema, schemasAt } from '../../../shared/http/schema-parts.ts';
import type { Path } from '../layout.ts';
import { newCampaign } from '../schemas.ts';
import { MAX_SYNTAX_ERRORS, type Source } from './source.ts';

const QUOTE_IT = 'YAML gives this first character a meaning of its own. Put the text in quotes';
const COLON =
  'text with ": " in it needs quotes. If this has none, check how it and the next line are indented';
const EXPLANATIONS: Partial<Record<ErrorCode, string>> = {
  TAB_AS_INDENT: 'YAML cannot be indented with tabs. Use spaces',
  BAD_INDENT: 'this is not indented like its neighbours, or a bracket before it is not closed',
  BAD_SCALAR_START: QUOTE_IT,
  TAG_RESOLVE_FAILED: QUOTE_IT,
  BAD_ALIAS: QUOTE_IT,
  BLOCK_AS_IMPLICIT_KEY: COLON,
  MULTILINE_IMPLICIT_KEY: 'a colon and a space are missing after this name, or the line is wrongly indented',
  MISSING_CHAR: 'something is missing here: a closing quote or bracket, a comma, a "- " or a ": "',
  BAD_DQ_ESCAPE: 'a backslash between double quotes is written \\\\. Single quotes need no such care',
  MULTIPLE_DOCS: 'a second document begins here, and a file holds one campaign',
  UNEXPECTED_TOKEN: 'YAML does not expect this here. Check the indentation, or put the whole text in quotes',
};
/** Aliases can make a few lines stand for billions of values, or for themselves. */
const MAX_VALUES = 100_000;
const MAX_DEPTH = 32;

function offsetOf(node: unknown): number {
  return (isNode(node) && node.range?.[0]) || 0;
}

/** YAML guesses types from spelling. Here the field decides, so `name: 007` is text and `solid: no` is false. */
function scalarValue({ value, source: written = '', type }: Scalar, schemas: readonly Schema[]): unknown {
  if (type !== 'PLAIN' || value === null) return value;
  if (schemas.some((schema) => schema instanceof z.ZodString)) return written;
  const isSwitch = schemas.some((schema) => schema instanceof z.ZodBoolean);
  return isSwitch && /^(yes|no|on|off)$/i.test(written) ? /^(yes|on)$/i.test(written) : value;
}

export function readYaml(source: Source): unknown {
  // No-break spaces in an indent, or after a field's name, would be read as part of that name.
  const text = source.text.replace(/^[ \u00a0]*(?:-\u00a0|\w+:\u00a0)?/gm, (start) =>
    start.replaceAll('\u00a0', ' '),
  );
  const document = parseDocument(text, { schema: 'core', uniqueKeys: false, prettyErrors: false });
  const quotesByEnd = new Map<number | undefined, number>();
  const targets = new Map<unknown, unknown>();
  const anchors = new Map<string, unknown>();
  visit(document, {
    Node(_, node) {
      if (isAlias(node)) targets.set(node, anchors.get(node.source));
      else if (node.anchor) anchors.set(node.anchor, node);
      if (isScalar(node) && node.type?.startsWith('QUOTE')) quotesByEnd.set(node.range?.[1], offsetOf(node));
      const isLost = isAlias(node) ? !targets.get(node) : node.tag === '!';
      if (isLost && source.syntaxErrors.length < MAX_SYNTAX_ERRORS)
        source.addSyntaxError(offsetOf(node), QUOTE_IT);
    },
  });
  const errors = [...document.errors, ...document.warnings];
  // After a tab, every line around it looks wrongly indented.
  const tabs = errors.filter(({ code }) => code === 'TAB_AS_INDENT');
  for (const { code, pos, message } of (tabs.length > 0 ? tabs : errors).slice(0, MAX_SYNTAX_ERRORS)) {
    const quote = /closing .quote/.test(message) ? quotesByEnd.get(pos[0]) : undefined;
    if (quote === undefined) source.addSyntaxError(pos[0], EXPLANATIONS[code] ?? message);
    else source.addSyntaxError(quote, 'this quote is never closed');
  }
  if (source.syntaxErrors.length > 0) return undefined;
  let values = 0;

  /** `rows: |` lets a map be drawn without quotes. */
  function blockOfRows(node: Scalar, path: Path): string[] {
    const rows = String(node.value).replace(/\n+$/, '').split('\n');
    let lineEnd = text.indexOf('\n', offsetOf(node));
    for (const [y, row] of rows.entries()) {
      const next = text.indexOf('\n', lineEnd + 1);
      lineEnd = next < 0 ? text.length : next;
      source.offsets.set([...path, y].join('.'), lineEnd - row.length);
    }
    return rows;
  }

  function readScalar(node: Scalar, path: Path, schemas: readonly Schema[]): unknown {
    if (path.join('.') === 'map.rows' && node.type === 'BLOCK_LITERAL') return blockOfRows(node, path);
    if (path.join('.') === 'map.rows' && node.type === 'BLOCK_FOLDED') {
      source.faults.push({ path: 'map.rows', message: 'has ">", which joins the rows into one. Write "|"' });
    }
    const value = scalarValue(node, schemas);
    const end = node.range?.[1] ?? 0;
    const isText = schemas.some((schema) => schema instanceof z.ZodString);
    if (node.type === 'PLAIN' && isText && /^ *#\S/.test(text.slice(end, end + 4))) {
      const message =
        'YAML takes the "#" for the start of a comment, and drops the rest. Put the text in quotes';
      (value === null ? source.faults : source.warnings).push({ path: path.join('.'), message });
    }
    return value;
  }

  function readFields({ items }: YAMLMap, path: Path, schemas: readonly Schema[], depth: number): object {
    const noteKey = source.keysOf(path);
    const isSection = schemas.some((schema) => schema instanceof z.ZodRecord);
    const merged: object[] = [];
    const fields = items.flatMap(({ key: keyNode, value: node }) => {
      if (!isScalar(keyNode)) {
        source.addSyntaxError(offsetOf(keyNode), QUOTE_IT);
        return [];
      }
      const key = keyNode.source ?? '';
      if (key === '<<' && keyNode.type === 'PLAIN') {
        for (const part of isSeq(node) ? node.items : [node]) {
          const shared = read(part, path, schemas, depth + 1);
          if (typeof shared === 'object' && shared) merged.unshift(shared);
          else source.addSyntaxError(offsetOf(keyNode), '"<<" must be followed by fields to copy');
        }
        return [];
      }
      noteKey(key, offsetOf(keyNode));
      const own = schemasAt(schemas, key);
      const value = read(node, [...path, key], own, depth + 1);
      // `Human:` with nothing after it is an entry that keeps every default.
      const isBare = value === null && isSection && own.some((schema) => schema instanceof z.ZodObject);
      return [[key, isBare ? {} : value]];
    });
    return Object.fromEntries([...merged.flatMap(Object.entries), ...fields]);
  }

  function read(written: unknown, path: Path, schemas: readonly Schema[], depth: number): unknown {
    if (++values > MAX_VALUES || depth > MAX_DEPTH) throw new RangeError('Too many values');
    const node = targets.get(written) ?? written;
    if (isScalar(node)) return readScalar(node, path, schemas);
    if (isMap(node)) return readFields(node, path, schemas, depth);
    if (!isSeq(node)) return null;
    return node.items.map((item, index) => {
      source.offsets.set([...path, index].join('.'), offsetOf(item));
      return read(item, [...path, index], schemasAt(schemas, String(index)), depth + 1);
    });
  }

  return read(document.contents, [], [newCampaign], 0);
}
