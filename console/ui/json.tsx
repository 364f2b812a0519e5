import { Code, Textarea, type TextareaProps } from '@mantine/core';
import type { ReactNode } from 'react';
import { FieldError, messageOf } from './field-errors.ts';
import { MONOSPACE } from './monospace.ts';

/** Its value is text. Read it in `submit` with `parseJson`. */
export function JsonField(props: TextareaProps): ReactNode {
  return (
    <Textarea
      rows={10}
      resize="vertical"
      spellCheck={false}
      autoCapitalize="off"
      styles={MONOSPACE}
      {...props}
    />
  );
}

function formatJson(value: unknown): string {
  return JSON.stringify(value, null, 2) ?? '';
}

/** A fault is shown beside `field`. The result is taken to be what the route wants, because the API checks that. */
export function parseJson<Value>(text: string, field: string): Value {
  try {
    return JSON.parse(text.trim());
  } catch (error) {
    throw new FieldError(field, `This is not valid JSON. ${messageOf(error)}`);
  }
}

export function JsonBlock({ value }: { readonly value: unknown }): ReactNode {
  return (
    <Code block className="code-block">
      {formatJson(value)}
    </Code>
  );
}
