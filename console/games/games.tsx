import { Code, Group, TextInput } from '@mantine/core';
import { IconDeviceGamepad2 } from '@tabler/icons-react';
import { useNavigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { call, read } from '../app/api.ts';
import { useAddress } from '../ui/address.ts';
import { FormButton } from '../ui/dialogs.tsx';
import { createOrEdit } from '../ui/editing.ts';
import { Empty } from '../ui/empty.tsx';
import { SearchBox } from '../ui/filters.tsx';
import { TextLink } from '../ui/links.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { Page } from '../ui/page.tsx';
import { PagedTable } from '../ui/table.tsx';
import { Time } from '../ui/time.tsx';

export function Games(): ReactNode {
  const search = useAddress()[0].search?.trim() || undefined;
  return (
    <Page
      title="Games"
      description="Players are shared by all your games. Each has its own matches, boards and economy."
      actions={<CreateGame />}
    >
      <Group>
        <SearchBox label="Find a game" placeholder="Name or reference" maxLength={254} />
      </Group>
      <PagedTable
        label="Games"
        read={(page) => read('/v1/games', { params: { query: { ...page, search } } })}
        rowKey={({ reference }) => reference}
        columns={{
          Name: ({ name, reference }) => <TextLink to={`/games/${reference}`}>{name}</TextLink>,
          Reference: ({ reference }) => <Code>{reference}</Code>,
          Matches: ({ rated }) => (rated ? 'Rated' : 'Unrated'),
          'Open to': ({ requiresPurchase }) => (requiresPurchase ? 'Buyers' : 'Everyone'),
          Created: ({ createdAt }) => <Time value={createdAt} />,
        }}
        empty={
          search ? (
            <Empty icon={IconDeviceGamepad2} title="No game matches">
              Try a part of its name or its reference.
            </Empty>
          ) : (
            <Loaded read={read('/v1/regions')}>
              {({ items: regions }) => (
                <Empty icon={IconDeviceGamepad2} title="No games yet" action={<CreateGame />}>
                  Create one, and then give it boards, resources and badges.{' '}
                  {regions.length === 0 && (
                    <>
                      Its players will also need{' '}
                      <TextLink to="/regions" inProse>
                        a region
                      </TextLink>
                      .
                    </>
                  )}
                </Empty>
              )}
            </Loaded>
          )
        }
      />
    </Page>
  );
}

function CreateGame(): ReactNode {
  const navigate = useNavigate();
  return (
    <FormButton
      {...createOrEdit('game', undefined)}
      needs="POST /v1/games"
      initial={{ name: '', reference: '', url: '' }}
      submit={(body) => call('POST', '/v1/games', { body })}
      onDone={({ reference }) => navigate({ to: `/games/${reference}` })}
    >
      {(form) => (
        <>
          <TextInput label="Name" placeholder="Star Drift" data-autofocus {...form.getInputProps('name')} />
          <TextInput
            label="Reference"
            description="Exactly 10 letters or digits. Your code names the game by it, and it cannot change."
            placeholder="STARDRIFT1"
            autoCapitalize="characters"
            {...form.getInputProps('reference')}
          />
          <TextInput
            label="Website"
            type="url"
            placeholder="https://example.com/star-drift"
            {...form.getInputProps('url')}
          />
        </>
      )}
    </FormButton>
  );
}
