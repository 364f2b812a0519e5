import { Stack, Title } from '@mantine/core';
import type { ComponentProps, ReactNode } from 'react';
import type { Schemas } from '../../client/index.ts';
import { DataTable, Paged, type PagedTable } from '../ui/table.tsx';

type Props<Item> = Omit<ComponentProps<typeof PagedTable<Item>>, 'empty' | 'name'> & {
  readonly game: Schemas['Game'];
};

/** Most games use only some features, so a list that is empty takes no room. */
export function GameList<Item>({ game, read, limit = 5, ...table }: Props<Item>): ReactNode {
  return (
    <Paged name={`${game.reference}${table.label.replaceAll(' ', '')}`} read={read} limit={limit}>
      {(items, isBusy) =>
        items.length > 0 && (
          <Stack gap={4}>
            <Title order={4} fz="sm">
              {table.label}
            </Title>
            <DataTable {...table} items={items} isBusy={isBusy} empty={null} />
          </Stack>
        )
      }
    </Paged>
  );
}
