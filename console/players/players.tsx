import { Group } from '@mantine/core';
import { IconUsers } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { read, readAll } from '../app/api.ts';
import { oneOf, useAddress } from '../ui/address.ts';
import { Empty } from '../ui/empty.tsx';
import { Filter, SearchBox } from '../ui/filters.tsx';
import { PlayerLink } from '../ui/links.tsx';
import { Page } from '../ui/page.tsx';
import { PlayerText } from '../ui/player-text.tsx';
import { PagedTable } from '../ui/table.tsx';
import { Time } from '../ui/time.tsx';
import { STATES, StateBadge } from './names.tsx';

export function Players(): ReactNode {
  const [address] = useAddress();
  const find = address.search?.trim() || undefined;
  const state = oneOf(['active', 'inactive', 'banned'], address.state);
  // A search covers every region.
  const region = find ? undefined : address.region;
  const regions = useQuery(readAll((query) => read('/v1/regions', { params: { query } }))).data ?? [];
  return (
    <Page title="Players">
      <Group align="flex-end" gap="sm">
        <SearchBox
          label="Find a player"
          placeholder="Name, email, id or identity, such as a Steam id"
          maxLength={500}
        />
        <Filter name="state" label="State" options={{ '': 'Any', ...STATES }} />
        {!find && (
          <Filter
            name="region"
            label="Region"
            options={{ '': 'Any', ...Object.fromEntries(regions.map(({ name }) => [name, name])) }}
          />
        )}
      </Group>
      <PagedTable
        label="Players"
        read={(page) => read('/v1/players', { params: { query: { ...page, find, state, region } } })}
        rowKey={({ id }) => id}
        columns={{
          Username: (player) => <PlayerLink {...player} />,
          'Display name': ({ displayName }) => <PlayerText>{displayName}</PlayerText>,
          Email: ({ email }) => <PlayerText>{email}</PlayerText>,
          Region: ({ region }) => region,
          State: (player) => <StateBadge player={player} />,
          Joined: ({ createdAt }) => <Time value={createdAt} />,
          Id: { align: 'right', cell: ({ id }) => id },
        }}
        empty={
          find || state || region ? (
            <Empty icon={IconUsers} title="Nobody matches">
              Names and emails match from their start. An id or an identity must be whole.
            </Empty>
          ) : (
            <Empty icon={IconUsers} title="No players yet">
              They appear here when they first sign in to one of your games.
            </Empty>
          )
        }
      />
    </Page>
  );
}
