import { Alert, Button, Group, Skeleton, Stack } from '@mantine/core';
import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { hasStatus } from '../../client/errors.ts';
import type { Read } from '../app/api.ts';
import { messageOf, placeErrors } from './field-errors.ts';

export function Loading(): ReactNode {
  return (
    <Stack gap="xs" role="progressbar" aria-label="Loading" aria-busy>
      <Skeleton h={32} />
      <Skeleton h={32} />
      <Skeleton h={32} w="70%" />
    </Stack>
  );
}

interface Props<Data> {
  readonly children: (data: Data) => ReactNode;
}

/** Reads, and shows the loading and failed states until there is data. */
export function Loaded<Data>({ read, children }: Props<Data> & { readonly read: Read<Data> }): ReactNode {
  return <Answered query={useQuery(read)}>{children}</Answered>;
}

/** As `Loaded`, for a component that calls `useQuery` itself. */
export function Answered<Data>({
  query,
  children,
}: Props<Data> & { readonly query: UseQueryResult<Data> }): ReactNode {
  if (query.isPending) return <Loading />;
  if (query.isSuccess) return children(query.data);
  // Trying again would not help.
  if (hasStatus(query.error, 400, 404)) {
    return (
      <Alert
        color="yellow"
        title={hasStatus(query.error, 404) ? 'Not found' : 'Check the address and the filters'}
      >
        {placeErrors(query.error, []).others.join('; ')}
      </Alert>
    );
  }
  return (
    <Alert color="red" title="This could not be loaded">
      <Group justify="space-between">
        {messageOf(query.error)}
        <Button variant="default" size="xs" loading={query.isFetching} onClick={() => query.refetch()}>
          Try again
        </Button>
      </Group>
    </Alert>
  );
}
