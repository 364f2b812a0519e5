import { Badge, Group } from '@mantine/core';
import { IconFlag } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { operations } from '../../client/api.generated.ts';
import type { Schemas } from '../../client/index.ts';
import { read } from '../app/api.ts';
import { useAddress } from '../ui/address.ts';
import { Empty } from '../ui/empty.tsx';
import { Filter } from '../ui/filters.tsx';
import { PlayerLink, TextLink } from '../ui/links.tsx';
import { Page } from '../ui/page.tsx';
import { PlayerPicker } from '../ui/pickers.tsx';
import { PlayerText } from '../ui/player-text.tsx';
import { PagedTable } from '../ui/table.tsx';
import { Time } from '../ui/time.tsx';

export function Reports(): ReactNode {
  const [address, change] = useAddress();
  const playerId = Number(address.player) || undefined;
  const state = address.state === 'all' ? undefined : address.state === 'closed' ? 'closed' : 'open';
  return (
    <Page title="Reports" description="What players have reported about each other, newest first.">
      <Group align="flex-end" gap="sm">
        <Filter name="state" label="State" options={{ '': 'Open', closed: 'Closed', all: 'All' }} />
        <PlayerPicker label="About" value={playerId} onChange={(id) => change({ player: id?.toString() })} />
      </Group>
      <ReportTable
        filter={{ state, playerId }}
        empty={
          <Empty icon={IconFlag} title={state ? `No ${state} reports` : 'No reports'}>
            When a player reports another from your game, it appears here with the message or match in
            question.
          </Empty>
        }
      />
    </Page>
  );
}

export function ReportState({ state }: Pick<Schemas['Report'], 'state'>): ReactNode {
  return state === 'open' ? <Badge color="yellow">Open</Badge> : <Badge color="gray">Closed</Badge>;
}

interface Props {
  readonly filter: operations['listReports']['parameters']['query'];
  readonly name?: string;
  readonly limit?: number;
  readonly empty: ReactNode;
}

export function ReportTable({ filter, ...table }: Props): ReactNode {
  return (
    <PagedTable
      {...table}
      label="Reports"
      read={(page) => read('/v1/reports', { params: { query: { ...page, ...filter } } })}
      rowKey={({ id }) => id}
      columns={{
        Report: ({ id }) => <TextLink to={`/reports/${id}`}>Report&nbsp;{id}</TextLink>,
        About: ({ playerId, username }) => <PlayerLink id={playerId} username={username} />,
        Reason: ({ reason }) => <PlayerText lines={2}>{reason}</PlayerText>,
        By: ({ reporterId, reporterUsername }) => <PlayerLink id={reporterId} username={reporterUsername} />,
        State: ({ state }) => <ReportState state={state} />,
        Made: ({ createdAt }) => <Time value={createdAt} />,
      }}
    />
  );
}
