import type * as z from 'zod';
import { didYouMean } from '../suggest.ts';

const KINDS: Readonly<Record<string, string>> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  object: 'a set of fields, as in { … }',
  record: 'a set of named entries, as in { "Name": … }',
};

const BARE: Readonly<Record<string, RegExp>> = { number: /^-?\d+$/, boolean: /^(true|false)$/ };

function describe(value: unknown): string {
  if (value === null) return 'empty';
  if (Array.isArray(value)) return 'a list';
  if (typeof value === 'object') return 'a set of fields';
  if (typeof value !== 'string') return String(value);
  return `the text "${value.length > 40 ? `${value.slice(0, 40).toWellFormed()}…` : value}"`;
}

/** Says in an author's words what the validator found. A field's own message comes before these. */
export function inPlainWords(issue: z.core.$ZodRawIssue): string | undefined {
  const { input } = issue;
  if (input === undefined) return 'is required';
  switch (issue.code) {
    case 'invalid_type': {
      const isQuoted = typeof input === 'string' && BARE[issue.expected]?.test(input);
      const advice = isQuoted ? '. Remove the quotes' : '';
      return `must be ${KINDS[issue.expected] ?? 'given'}, but is ${describe(input)}${advice}`;
    }
    case 'invalid_value': {
      const choices = issue.values.map(String);
      const advice = typeof input === 'string' ? didYouMean(input, choices) : '';
      return `must be ${choices.length > 1 ? 'one of ' : ''}${choices.join(', ')}, but is ${describe(input)}${advice}`;
    }
    case 'too_big':
      if (typeof input === 'string')
        return `has ${input.length} characters, and the limit is ${issue.maximum}`;
      if (Array.isArray(input)) return `has ${input.length} entries, and the limit is ${issue.maximum}`;
      return `must be at most ${issue.maximum}, but is ${input}`;
    case 'too_small':
      return typeof input === 'number'
        ? `must be at least ${issue.minimum}, but is ${input}`
        : 'must not be empty';
    default:
      return undefined;
  }
}
