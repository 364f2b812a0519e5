import { Badge, Checkbox, Group, Stack, TextInput } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconKey, IconPlus } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { BodyOf } from '../../client/call.ts';
import { call, read } from '../app/api.ts';
import { session } from '../app/session.ts';
import { GuardedButton } from '../ui/buttons.tsx';
import { ConfirmButton, FormDialog } from '../ui/dialogs.tsx';
import { Empty } from '../ui/empty.tsx';
import { Page } from '../ui/page.tsx';
import { Secret } from '../ui/secret.tsx';
import { PagedTable } from '../ui/table.tsx';
import { Time } from '../ui/time.tsx';

type NewKey = BodyOf<'POST', '/v1/keys'>;

const SCOPES: Record<NewKey['scopes'][number], string> = {
  server: 'For a game server: runs matches, records purchases and acts for any player.',
  sessions: 'For your own sign-in service: signs in as any player.',
  rpg: 'Uses the RPG, and nothing else.',
  support: 'For staff: helps and moderates players in this console, and cannot change the set-up.',
  admin: 'Everything, including these keys.',
};

const BLANK: NewKey = { name: '', scopes: [] };

export function Keys(): ReactNode {
  const ownId = session.get().staff?.id;
  // The dialog is apart from its button, or the key would vanish with the empty list.
  const [opened, { open, close }] = useDisclosure();
  const create = <GuardedButton label="Create key" icon={IconPlus} look="primary" onClick={open} />;
  return (
    <Page
      title="Keys"
      description="Give each server and each person their own, so that the audit log shows who did what. Never ship one in a game."
      actions={create}
    >
      <PagedTable
        label="Keys"
        read={(query) => read('/v1/keys', { params: { query } })}
        rowKey={({ id }) => id}
        columns={{
          Name: ({ id, name }) => (
            <Group gap="xs">
              {name}
              {id === ownId && <Badge>Yours</Badge>}
            </Group>
          ),
          Scopes: ({ scopes }) => scopes.join(', '),
          Created: ({ createdAt }) => <Time value={createdAt} />,
        }}
        actions={({ id, name }) => (
          <ConfirmButton
            label="Revoke"
            about={`the key ${name}`}
            look="row"
            needs="DELETE /v1/keys/{id}"
            typeToConfirm={id === ownId ? name : undefined}
            action={() => call('DELETE', '/v1/keys/{id}', { params: { path: { id } } })}
            done="Key revoked"
          >
            It stops working within seconds, for good.{' '}
            {id === ownId && 'You are signed in with it, so make sure that you have another admin key.'}
          </ConfirmButton>
        )}
        empty={
          <Empty icon={IconKey} title="No keys yet" action={create}>
            The admin key from your settings is not listed. Create one for your game server, and one for each
            of your staff.
          </Empty>
        }
      />
      <KeyDialog opened={opened} onClose={close} />
    </Page>
  );
}

function KeyDialog(dialog: { readonly opened: boolean; onClose(): void }): ReactNode {
  return (
    <FormDialog
      {...dialog}
      title="Create key"
      submitLabel="Create key"
      done="Key created"
      initial={BLANK}
      submit={(body) => call('POST', '/v1/keys', { body })}
      result={({ key }) => <Secret label="Key" value={key} />}
    >
      {(form) => (
        <>
          <TextInput
            label="Name"
            description="Who or what will use it."
            placeholder="Game servers"
            data-autofocus
            {...form.getInputProps('name')}
          />
          <Checkbox.Group
            label="Scopes"
            description="They cannot change later."
            tabIndex={-1}
            {...form.getInputProps('scopes')}
          >
            <Stack gap="xs" my="xs">
              {Object.entries(SCOPES).map(([scope, description]) => (
                <Checkbox key={scope} value={scope} label={scope} description={description} />
              ))}
            </Stack>
          </Checkbox.Group>
        </>
      )}
    </FormDialog>
  );
}
