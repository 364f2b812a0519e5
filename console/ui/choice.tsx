import { NativeSelect, type NativeSelectProps } from '@mantine/core';
import type { ReactNode } from 'react';

/** One of a few values. `options` has their labels. */
export function ChoiceField({
  options,
  ...select
}: NativeSelectProps & { readonly options: Readonly<Record<string, string>> }): ReactNode {
  return (
    <NativeSelect data={Object.entries(options).map(([value, label]) => ({ value, label }))} {...select} />
  );
}
