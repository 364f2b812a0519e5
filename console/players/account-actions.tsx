import { Stack, Text, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { allPages } from '../../client/pages.ts';
import { call } from '../app/api.ts';
import { ActionButton } from '../ui/buttons.tsx';
import { ConfirmButton, FormButton } from '../ui/dialogs.tsx';
import { download } from '../ui/download.ts';
import { changesTo } from '../ui/editing.ts';
import { Secret } from '../ui/secret.tsx';
import { Time } from '../ui/time.tsx';
import { nameOf, type PlayerProps } from './names.tsx';

export function EditPlayer({ player }: PlayerProps): ReactNode {
  const initial = {
    username: nameOf(player),
    displayName: player.displayName ?? '',
    email: player.email ?? '',
  };
  function submit(typed: typeof initial): Promise<unknown> {
    const { displayName, ...others } = changesTo(initial, typed);
    const body = { ...others, displayName: displayName?.trim() === '' ? null : displayName };
    return call('PATCH', '/v1/players/{id}', { params: { path: { id: player.id } }, body });
  }
  return (
    <FormButton
      label="Edit"
      title={`Edit ${nameOf(player)}`}
      submitLabel="Save"
      needs="PATCH /v1/players/{id}"
      initial={initial}
      submit={submit}
      done="Player changed"
    >
      {(form) => (
        <>
          <TextInput label="Username" data-autofocus {...form.getInputProps('username')} />
          <TextInput label="Display name" {...form.getInputProps('displayName')} />
          <TextInput label="Email" inputMode="email" autoComplete="off" {...form.getInputProps('email')} />
        </>
      )}
    </FormButton>
  );
}

export function ResetPassword({ player }: PlayerProps): ReactNode {
  return (
    <FormButton
      label="Reset password"
      title={`Reset the password of ${nameOf(player)}`}
      submitLabel="Create reset code"
      needs="POST /v1/players/{id}/password-resets"
      initial={{}}
      submit={() => call('POST', '/v1/players/{id}/password-resets', { params: { path: { id: player.id } } })}
      result={({ code, expiresAt }) => (
        <Stack gap="sm">
          <Secret label="Reset code" value={code} />
          <Text>
            Give it to the player, who types it into your game with a new password. It works once, until{' '}
            <Time value={expiresAt} />.
          </Text>
        </Stack>
      )}
    >
      {() => (
        <Text>
          You get a code with which they choose a new password. Whoever has it can open this account, so first
          make sure who is asking.
        </Text>
      )}
    </FormButton>
  );
}

export function ExportPlayer({ player: { id } }: PlayerProps): ReactNode {
  return (
    <ActionButton
      label="Export"
      needs="GET /v1/players/{id}/export"
      action={() =>
        allPages((query) => call('GET', '/v1/players/{id}/export', { params: { path: { id }, query } }))
      }
      onDone={(items) => download(`player-${id}.json`, items)}
    />
  );
}

export function ErasePlayer({ player }: PlayerProps): ReactNode {
  return (
    <ConfirmButton
      label="Erase"
      about={nameOf(player)}
      needs="DELETE /v1/players/{id}"
      typeToConfirm={nameOf(player)}
      action={() => call('DELETE', '/v1/players/{id}', { params: { path: { id: player.id } }, body: {} })}
      done="Player erased"
    >
      Their names, email, identities, saves, balances, board entries, messages and friendships are deleted for
      good. Match scores and purchases stay, without a name.
    </ConfirmButton>
  );
}
