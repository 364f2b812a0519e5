import { Code, Paper } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import { useNavigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import type { Schemas } from '../../../client/index.ts';
import { call, read } from '../../app/api.ts';
import { usePathPart } from '../../ui/address.ts';
import { GuardedButton } from '../../ui/buttons.tsx';
import { ConfirmButton } from '../../ui/dialogs.tsx';
import { download } from '../../ui/download.ts';
import { Empty } from '../../ui/empty.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Facts, Page, Section } from '../../ui/page.tsx';
import { DataTable } from '../../ui/table.tsx';
import { Time } from '../../ui/time.tsx';
import { GameTable } from '../games/game-table.tsx';
import { StartPlayTest } from '../games/start-play-test.tsx';

const KINDS = { unwinnable: 'Cannot be won', unreachable: 'Out of reach', slip: 'Likely slip' };

export function Campaign(): ReactNode {
  const id = Number(usePathPart('id'));
  return (
    <Loaded read={read('/v1/rpg/campaigns/{id}', { params: { path: { id } } })}>
      {(campaign) => 'map' in campaign && <Details campaign={campaign} />}
    </Loaded>
  );
}

function Details({ campaign }: { readonly campaign: Schemas['RpgCampaign'] }): ReactNode {
  const navigate = useNavigate();
  const { id, createdAt, warnings = [], ...document } = campaign;
  const { name, description, map, classes, races, creatures, items, events } = document;
  return (
    <Page
      title={name}
      description={description}
      parent={{ to: '/rpg/campaigns', label: 'Campaigns' }}
      actions={
        <>
          <StartPlayTest campaignId={id} label="Play-test" look="primary" />
          <GuardedButton
            label="Download"
            icon={IconDownload}
            onClick={() => download(`${name}.json`, document)}
          />
          <ConfirmButton
            label="Delete"
            about={`the campaign ${name}`}
            needs="DELETE /v1/rpg/campaigns/{id}"
            action={() => call('DELETE', '/v1/rpg/campaigns/{id}', { params: { path: { id } } })}
            done="Campaign deleted"
            onDone={() => navigate({ to: '/rpg/campaigns', replace: true })}
          >
            Download it first if you have no copy. Its games, play-tests included, must be deleted before it.
          </ConfirmButton>
        </>
      }
    >
      <Paper withBorder p="md">
        <Facts
          facts={{
            Number: `#${id}`,
            Uploaded: <Time value={createdAt} />,
            Map: `${[...(map.rows[0] ?? '')].length} × ${map.rows.length} cells`,
            Classes: Object.keys(classes).join(', '),
            Races: Object.keys(races).join(', '),
            'Kinds of creature': Object.keys(creatures).length,
            Items: Object.keys(items).length,
            Events: Object.keys(events).length,
          }}
        />
      </Paper>
      <Section title="Warnings" description="A stored campaign never changes. To fix one, upload it again.">
        <DataTable
          label="Warnings"
          items={warnings}
          rowKey={({ path, message }) => `${path} ${message}`}
          columns={{
            Kind: ({ kind }) => KINDS[kind],
            Place: ({ path }) => <Code>{path}</Code>,
            Warning: ({ message }) => message,
          }}
          empty={<Empty title="No warnings">It can be won, and nothing in it is out of reach.</Empty>}
        />
      </Section>
      <Section title="Games">
        <GameTable filter={{ campaignId: id }} empty={<Empty title="Nobody has played it yet" />} />
      </Section>
    </Page>
  );
}
