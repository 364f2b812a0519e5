import { Button, Group, Paper, Stack, Table, VisuallyHidden } from '@mantine/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type Key, type ReactNode, useRef } from 'react';
import type { PageRead } from '../app/api.ts';
import { useAddress } from './address.ts';
import { Answered } from './loaded.tsx';

type Cell<Item> = (item: Item) => ReactNode;

/** By heading. The first column names the row. */
type Columns<Item> = Readonly<
  Record<string, Cell<Item> | { readonly align: 'right'; readonly cell: Cell<Item> }>
>;

interface TableProps<Item> {
  /** For screen readers: `Regions`. */
  readonly label: string;
  readonly columns: Columns<NoInfer<Item>>;
  readonly rowKey: (item: NoInfer<Item>) => Key;
  /** A row's buttons. */
  readonly actions?: Cell<NoInfer<Item>>;
  readonly empty: ReactNode;
}

/** For rows that are already at hand. On a phone, each is a card. */
export function DataTable<Item>({
  label,
  items,
  columns,
  rowKey,
  actions,
  empty,
  isBusy,
}: TableProps<Item> & { readonly items: readonly Item[]; readonly isBusy?: boolean }): ReactNode {
  if (items.length === 0) return empty;
  const cells = Object.entries(columns).map(([heading, column]) =>
    'cell' in column ? { heading, ...column } : { heading, align: undefined, cell: column },
  );
  return (
    <Paper withBorder style={{ overflowX: 'auto' }}>
      <Table
        className="data-table"
        aria-label={label}
        aria-busy={isBusy}
        horizontalSpacing="md"
        verticalSpacing={8}
      >
        <Table.Thead>
          <Table.Tr>
            {cells.map(({ heading, align }) => (
              <Table.Th key={heading} data-align={align}>
                {heading}
              </Table.Th>
            ))}
            {actions && (
              <Table.Th pos="relative">
                <VisuallyHidden>Actions</VisuallyHidden>
              </Table.Th>
            )}
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {items.map((item) => (
            <Table.Tr key={rowKey(item)}>
              {cells.map(({ heading, align, cell }) => (
                <Table.Td key={heading} data-label={heading} data-align={align}>
                  <div>{cell(item)}</div>
                </Table.Td>
              ))}
              {actions && (
                <Table.Td data-label="">
                  <Group gap={4} justify="flex-end">
                    {actions(item)}
                  </Group>
                </Table.Td>
              )}
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
    </Paper>
  );
}

interface PagedProps<Item> {
  readonly read: PageRead<Item>;
  /** Tells the cursors of several lists on one screen apart. */
  readonly name?: string;
  readonly limit?: number;
}

/** The API pages only forwards, so the address keeps this many cursors for Previous. */
const REMEMBERED_PAGES = 20;

/** One page of a list of the API, drawn in any way, with Previous and Next. */
export function Paged<Item>({
  read,
  name,
  limit = 25,
  children,
}: PagedProps<Item> & { children(items: readonly Item[], isBusy: boolean): ReactNode }): ReactNode {
  const [address, change] = useAddress();
  const parameter = name ? `${name}Cursor` : 'cursor';
  const trail = address[parameter]?.split('.') ?? [];
  const query = useQuery({ ...read({ limit, cursor: trail.at(-1) }), placeholderData: keepPreviousData });
  const next = query.data?.nextCursor;
  const list = useRef<HTMLDivElement>(null);
  async function turnTo(cursors: readonly string[]): Promise<void> {
    if (query.isPlaceholderData) return;
    await change({ [parameter]: cursors.slice(-REMEMBERED_PAGES).join('.') });
    // The buttons are at the end of one page, and the next is read from its start.
    if (list.current && list.current.getBoundingClientRect().top < 0) list.current.scrollIntoView();
  }
  return (
    <Stack gap="sm" ref={list}>
      <Answered query={query}>{({ items }) => children(items, query.isPlaceholderData)}</Answered>
      {(next || trail.length > 0) && (
        <Group gap="xs" justify="flex-end">
          <Button
            variant="default"
            size="xs"
            disabled={trail.length === 0}
            onClick={() => turnTo(trail.slice(0, -1))}
          >
            Previous
          </Button>
          <Button
            variant="default"
            size="xs"
            disabled={!next}
            onClick={() => next && turnTo([...trail, next])}
          >
            Next
          </Button>
        </Group>
      )}
    </Stack>
  );
}

export function PagedTable<Item>({
  read,
  name,
  limit,
  ...table
}: PagedProps<Item> & TableProps<Item>): ReactNode {
  return (
    <Paged read={read} name={name} limit={limit}>
      {(items, isBusy) => <DataTable {...table} items={items} isBusy={isBusy} />}
    </Paged>
  );
}
