import { TextInput } from '@mantine/core';
import { IconWorld } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { call, read } from '../app/api.ts';
import { ConfirmButton, FormButton } from '../ui/dialogs.tsx';
import { createOrEdit } from '../ui/editing.ts';
import { Empty } from '../ui/empty.tsx';
import { TextLink } from '../ui/links.tsx';
import { Page } from '../ui/page.tsx';
import { PagedTable } from '../ui/table.tsx';

export function Regions(): ReactNode {
  return (
    <Page
      title="Regions"
      description="Every player belongs to one. Matchmaking and leaderboards can keep to it."
      actions={<CreateRegion />}
    >
      <PagedTable
        label="Regions"
        read={(query) => read('/v1/regions', { params: { query } })}
        rowKey={({ id }) => id}
        columns={{
          Name: ({ name }) => name,
          Players: ({ name }) => (
            <TextLink to="/players" search={{ region: name }}>
              See players
            </TextLink>
          ),
        }}
        actions={({ id, name }) => (
          <ConfirmButton
            label="Delete"
            about={`the region ${name}`}
            look="row"
            needs="DELETE /v1/regions/{id}"
            action={() => call('DELETE', '/v1/regions/{id}', { params: { path: { id } } })}
            done="Region deleted"
          >
            Nobody will be able to register in it. A region that has players or matches cannot be deleted.
          </ConfirmButton>
        )}
        empty={
          <Empty icon={IconWorld} title="No regions yet">
            Players cannot register until there is one. If you need no more, create one called World.
          </Empty>
        }
      />
    </Page>
  );
}

function CreateRegion(): ReactNode {
  return (
    <FormButton
      {...createOrEdit('region', undefined)}
      needs="POST /v1/regions"
      initial={{ name: '' }}
      submit={(body) => call('POST', '/v1/regions', { body })}
    >
      {(form) => (
        <TextInput label="Name" placeholder="Europe" data-autofocus {...form.getInputProps('name')} />
      )}
    </FormButton>
  );
}
