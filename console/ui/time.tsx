import { TextInput, type TextInputProps } from '@mantine/core';
import type { ReactNode } from 'react';

const SHORT = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });
const FULL = new Intl.DateTimeFormat(undefined, { dateStyle: 'full', timeStyle: 'long' });

export function formatTime(time: string): string {
  return SHORT.format(new Date(time));
}

/** In the reader's time zone. */
export function Time({
  value,
  otherwise = '—',
}: {
  readonly value: string | null | undefined;
  readonly otherwise?: string;
}): ReactNode {
  if (!value) return otherwise;
  return (
    <time dateTime={value} title={FULL.format(new Date(value))} style={{ whiteSpace: 'nowrap' }}>
      {formatTime(value)}
    </time>
  );
}

interface TimeFieldProps extends Omit<TextInputProps, 'value' | 'defaultValue' | 'onChange'> {
  /** As the API writes a time, or empty. */
  readonly value?: string | null;
  readonly onChange: (time: string) => void;
}

/** Typed in the reader's time zone. */
export function TimeField({ value, onChange, ...input }: TimeFieldProps): ReactNode {
  const time = new Date(value ?? '');
  const local = new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toJSON()?.slice(0, 16);
  return (
    <TextInput
      type="datetime-local"
      max="9999-12-31T23:59"
      description={`In your time zone, ${SHORT.resolvedOptions().timeZone}.`}
      {...input}
      value={local ?? ''}
      onChange={({ currentTarget }) => onChange(new Date(currentTarget.value).toJSON() ?? '')}
    />
  );
}
