import { TextInput, type TextInputProps } from '@mantine/core';
import type { ReactNode } from 'react';
import { FieldError } from './field-errors.ts';

/**
 * Its value is text, to be read in `submit` with `wholeNumber` or `decimalNumber`. Mantine's `NumberInput` drops the keys
 * that it does not expect, which turns 1,000 into 1 without a word.
 */
export function NumberField(props: TextInputProps): ReactNode {
  return <TextInput inputMode="numeric" autoComplete="off" {...props} />;
}

export function numberText(value: number | null | undefined): string {
  return String(value ?? '');
}

/** Takes 1.5 and 1,5, but not 1,500, which means different things in different countries. */
export function decimalNumber(text: string, field: string): number {
  const digits = text.normalize('NFKC').replace(/\s/g, '').replace(/^[−–]/, '-');
  if (!/^[+-]?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d{1,2})?$/i.test(digits) || /[1-9]\d*,\d{3}$/.test(digits)) {
    throw new FieldError(field, 'Must be a number such as 1500 or 1.5, with no separator for thousands');
  }
  return Number(digits.replace(',', '.'));
}

/** For a number that may be left out: `orNull(wholeNumber, max, 'max')`. */
export function orNull(parse: typeof decimalNumber, text: string, field: string): number | null {
  return text.trim() === '' ? null : parse(text, field);
}

/** Reads `+50`, `−50` or `1,000` in a form's `submit`. It refuses `1.000`, which people mean in two ways. */
export function wholeNumber(text: string, field: string): number {
  const plain = text.normalize('NFKC').trim().replace(/^[−–]/, '-');
  if (!/^[+-]? ?(\d+|\d{1,3}([, ]\d{3})+)$/.test(plain)) {
    throw new FieldError(field, 'Must be a whole number, such as 250');
  }
  return Number(plain.replace(/[, ]/g, ''));
}
