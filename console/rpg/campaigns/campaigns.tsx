import { Group } from '@mantine/core';
import { IconBook2, IconUpload } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { read } from '../../app/api.ts';
import { useAddress } from '../../ui/address.ts';
import { Empty } from '../../ui/empty.tsx';
import { SearchBox } from '../../ui/filters.tsx';
import { LinkButton, TextLink } from '../../ui/links.tsx';
import { Page } from '../../ui/page.tsx';
import { PagedTable } from '../../ui/table.tsx';
import { Time } from '../../ui/time.tsx';
import { StartPlayTest } from '../games/start-play-test.tsx';

export function Campaigns(): ReactNode {
  const [{ search }] = useAddress();
  return (
    <Page
      title="Campaigns"
      description="The maps, creatures and stories from which RPG games are started."
      actions={
        <LinkButton
          to="/rpg/campaigns/upload"
          needs="POST /v1/rpg/campaigns"
          variant="filled"
          leftSection={<IconUpload size={16} aria-hidden />}
        >
          Upload campaign
        </LinkButton>
      }
    >
      <Group>
        <SearchBox label="Search by name" maxLength={100} />
      </Group>
      <PagedTable
        label="Campaigns"
        read={(page) => read('/v1/rpg/campaigns', { params: { query: { ...page, search } } })}
        rowKey={({ id }) => id}
        columns={{
          Name: ({ id, name }) => <TextLink to={`/rpg/campaigns/${id}`}>{name}</TextLink>,
          Number: ({ id }) => `#${id}`,
          Uploaded: ({ createdAt }) => <Time value={createdAt} />,
        }}
        actions={({ id, name }) => (
          <StartPlayTest campaignId={id} label="Play-test" about={name} look="row" />
        )}
        empty={
          search ? (
            <Empty title="No campaign has that in its name" />
          ) : (
            <Empty icon={IconBook2} title="No campaigns yet">
              A campaign is one YAML or JSON file. An admin can upload one, or start from a small example
              there.
            </Empty>
          )
        }
      />
    </Page>
  );
}
