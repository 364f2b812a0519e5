import { Group, Text } from '@mantine/core';
import { IconHistory } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { operations } from '../../client/api.generated.ts';
import type { Schemas } from '../../client/index.ts';
import { read, readAll } from '../app/api.ts';
import { useGameName } from '../matches/match-table.tsx';
import { useAddress } from '../ui/address.ts';
import { Empty } from '../ui/empty.tsx';
import { Filter } from '../ui/filters.tsx';
import { PlayerLink, TextLink } from '../ui/links.tsx';
import { Page } from '../ui/page.tsx';
import { PlayerPicker } from '../ui/pickers.tsx';
import { PagedTable } from '../ui/table.tsx';
import { Time } from '../ui/time.tsx';
import { deedOf, particularsOf } from './audit-words.ts';

export function Audit(): ReactNode {
  const [{ by, player }, change] = useAddress();
  const playerId = Number(player) || undefined;
  const { data: keys = [] } = useQuery(readAll((query) => read('/v1/keys', { params: { query } })));
  const staff = keys.filter(({ scopes }) => scopes.includes('admin') || scopes.includes('support'));
  const names = {
    ...(by && { [by]: 'A revoked key' }),
    0: 'GAMEON_ADMIN_KEY',
    ...Object.fromEntries(staff.map(({ id, name }) => [id, name])),
  };
  return (
    <Page title="Audit log" description="Every change that an admin or support key has made, newest first.">
      <Group align="flex-end" gap="sm">
        <Filter name="by" label="By" options={{ '': 'Anyone', ...names }} />
        <PlayerPicker value={playerId} onChange={(id) => change({ player: id?.toString() })} />
      </Group>
      <AuditTable
        filter={{ playerId, keyId: by ? Number(by) : undefined }}
        empty={
          <Empty
            icon={IconHistory}
            title={by || player ? 'No change matches' : 'Nothing has been changed yet'}
          >
            Give each colleague a key of their own, and this log tells you who did what.
          </Empty>
        }
      />
    </Page>
  );
}

interface Props {
  readonly filter: operations['listAuditEntries']['parameters']['query'];
  readonly name?: string;
  readonly limit?: number;
  readonly empty: ReactNode;
}

export function AuditTable({ filter, ...table }: Props): ReactNode {
  return (
    <PagedTable
      {...table}
      label="Audit log"
      read={(page) => read('/v1/audit', { params: { query: { ...page, ...filter } } })}
      rowKey={({ id }) => id}
      columns={{
        What: (entry) => deedOf(entry),
        Player: ({ playerId, username }) => playerId && <PlayerLink id={playerId} username={username} />,
        Details: (entry) => <Particulars entry={entry} />,
        By: ({ keyId, keyName }) => (
          <TextLink to="/audit" search={{ by: keyId }}>
            {keyName}
          </TextLink>
        ),
        When: ({ at }) => <Time value={at} />,
      }}
    />
  );
}

function Particulars({ entry }: { readonly entry: Schemas['AuditEntry'] }): ReactNode {
  const game = useGameName(String(entry.details.reference));
  return particularsOf(entry).map(([label, value]) => (
    <Text key={label} inherit className="particular">
      <Text span inherit c="dimmed">
        {label}
      </Text>{' '}
      <bdi>{label === 'Game' ? game : value}</bdi>
    </Text>
  ));
}
