import { FieldError } from './field-errors.ts';

/** Reads `+50`, `−50` or `1,000` in a form's `submit`. It refuses `1.000`, which people mean in two ways. */
export function wholeNumber(text: string, field: string): number {
  const plain = text.normalize('NFKC').trim().replace(/^[−–]/, '-');
  if (!/^[+-]? ?(\d+|\d{1,3}([, ]\d{3})+)$/.test(plain)) {
    throw new FieldError(field, 'Must be a whole number, such as 250');
  }
  return Number(plain.replace(/[, ]/g, ''));
}
