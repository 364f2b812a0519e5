import { Text } from '@mantine/core';
import type { ComponentProps, ReactNode } from 'react';
import { Section } from './page.tsx';
import { PagedTable } from './table.tsx';

/** In place of `Empty`, on a screen that has many lists. */
export function None({ children }: { readonly children: ReactNode }): ReactNode {
  return <Text c="dimmed">{children}</Text>;
}

/** One of a screen's many short lists, under its label. */
export function Listing<Item>({
  none,
  ...table
}: Omit<ComponentProps<typeof PagedTable<Item>>, 'empty'> & {
  readonly name: string;
  readonly none: string;
}): ReactNode {
  return (
    <Section title={table.label} anchor={table.name}>
      <PagedTable limit={5} {...table} empty={<None>{none}</None>} />
    </Section>
  );
}
