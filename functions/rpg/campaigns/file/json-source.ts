import { type Node, type ParseError, parseTree, printParseErrorCode } from 'jsonc-parser';
import type { Path } from '../layout.ts';
import { MAX_SYNTAX_ERRORS, type Source } from './source.ts';

const EXPLANATIONS: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  InvalidSymbol: 'JSON cannot read this. Names and text go in straight double quotes',
  InvalidNumberFormat: 'this is not a number',
  UnexpectedEndOfNumber: 'this is not a number',
  PropertyNameExpected: 'a name in double quotes is missing',
  ValueExpected: 'a value is missing',
  ColonExpected: 'a colon is missing before this',
  CommaExpected: 'a comma is missing before this',
  CloseBraceExpected: 'a closing } is missing',
  CloseBracketExpected: 'a closing ] is missing',
  EndOfFileExpected: 'the campaign has already ended: there may be a } too many before this',
  InvalidCommentToken: 'JSON has no comments. A YAML file can have them',
  UnexpectedEndOfString: 'this text has no closing quote on its line. Write a line break as \\n',
  InvalidUnicode: 'this text has a \\u without four hexadecimal digits',
  InvalidEscapeCharacter: 'this text has a lone backslash. Write it as \\\\',
  InvalidCharacter: 'this text has a tab or a control character. Write a tab as \\t',
};

function notePlaces(source: Source, { type, children = [] }: Node, path: Path): void {
  const noteKey = source.keysOf(path);
  for (const [index, child] of children.entries()) {
    const [key, value] = type === 'object' ? (child.children ?? []) : [undefined, child];
    const step = String(key?.value ?? index);
    noteKey(step, child.offset);
    if (value) notePlaces(source, value, [...path, step]);
  }
}

export function readJson(source: Source): unknown {
  const errors: ParseError[] = [];
  const tree = parseTree(source.text, errors, { disallowComments: true });
  for (const { error, offset } of errors.slice(0, MAX_SYNTAX_ERRORS)) {
    const before = source.text.slice(0, offset).trimEnd();
    if (before.endsWith(',') && /[\]}]/.test(source.text[offset] ?? '')) {
      source.addSyntaxError(before.length - 1, 'JSON allows no comma after the last entry');
    } else {
      source.addSyntaxError(offset, EXPLANATIONS[printParseErrorCode(error)] ?? 'JSON cannot read this');
    }
  }
  if (!tree || errors.length > 0) return undefined;
  notePlaces(source, tree, []);
  return JSON.parse(source.text);
}
