import { Badge, FileInput, Group, Radio, Stack, Text, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Schemas } from '../../client/index.ts';
import { call, read } from '../app/api.ts';
import { ActionButton } from '../ui/buttons.tsx';
import { ConfirmButton, FormButton } from '../ui/dialogs.tsx';
import { download } from '../ui/download.ts';
import { FieldError } from '../ui/field-errors.ts';
import { Time } from '../ui/time.tsx';
import { GameList } from './game-list.tsx';
import { type InGameProps, nameOf } from './names.tsx';
import { readFile, readVersion, SAVE, type SavePath, writeSave } from './save-bytes.ts';

const NO_FILE: { file: File | null } = { file: null };

export function Saves({ player, game }: InGameProps): ReactNode {
  const owner = { reference: game.reference, id: player.id };
  return (
    <GameList
      game={game}
      label="Saves"
      limit={10}
      read={(query) => read('/v1/games/{reference}/players/{id}/saves', { params: { path: owner, query } })}
      rowKey={({ key }) => key}
      columns={{
        Save: (save) => (
          <Group gap={6}>
            {save.key}
            {save.public && <Badge color="gray">Public</Badge>}
            {save.locked && <Badge color="gray">Locked</Badge>}
          </Group>
        ),
        Version: ({ version }) => version,
        Type: ({ contentType }) => contentType,
        Written: ({ updatedAt }) => <Time value={updatedAt} />,
        Bytes: { align: 'right', cell: ({ size }) => size.toLocaleString() },
      }}
      actions={(save) => {
        const path = { ...owner, key: save.key };
        return (
          <>
            <DownloadSave path={path} version={save.version} />
            <RestoreSave path={path} save={save} />
            <ConfirmButton
              label="Delete"
              about={`the save ${save.key} of ${nameOf(player)}`}
              look="row"
              needs={`DELETE ${SAVE}`}
              action={() => call('DELETE', SAVE, { params: { path } })}
              done="Save deleted"
            >
              Its earlier versions are deleted too.
            </ConfirmButton>
          </>
        );
      }}
    />
  );
}

function DownloadSave({ path, version }: { readonly path: SavePath; readonly version: number }): ReactNode {
  return (
    <ActionButton
      label="Download"
      about={`version ${version} of ${path.key}`}
      look="row"
      action={() => readVersion(path, version)}
      onDone={({ bytes, contentType }) => {
        const extension = contentType?.includes('json') ? 'json' : 'bin';
        download(`${path.reference}-${path.id}-${path.key}-v${version}.${extension}`, new Blob([bytes]));
      }}
    />
  );
}

function RestoreSave({ path, save }: { readonly path: SavePath; readonly save: Schemas['Save'] }): ReactNode {
  const earlier = [save.version - 1, save.version - 2].filter((version) => version > 0);
  return (
    <FormButton
      label="Restore"
      about={`the save ${save.key}`}
      title={`Restore the save ${save.key}`}
      look="row"
      needs={`PUT ${SAVE}`}
      initial={{ source: String(earlier[0] ?? 'file'), ...NO_FILE }}
      submit={async ({ source, file }) => {
        const body = source === 'file' ? readFile(file, save.contentType) : readVersion(path, Number(source));
        return writeSave(path, await body, save.version);
      }}
      done="Save restored"
    >
      {(form) => (
        <>
          <Text>
            What you choose becomes version {save.version + 1}. Only the last three versions are kept.
          </Text>
          <Radio.Group label="Restore from" {...form.getInputProps('source')}>
            <Stack gap="xs" mt="xs">
              {earlier.map((version) => (
                <Group key={version} justify="space-between">
                  <Radio value={String(version)} label={`Version ${version}`} />
                  <DownloadSave path={path} version={version} />
                </Group>
              ))}
              <Radio value="file" label="A file" />
            </Stack>
          </Radio.Group>
          {form.values.source === 'file' && (
            <FileInput label="File" placeholder="Choose a file" {...form.getInputProps('file')} />
          )}
        </>
      )}
    </FormButton>
  );
}

export function UploadSave({ player, game }: InGameProps): ReactNode {
  return (
    <FormButton
      label="Upload save"
      title={`Upload a save for ${nameOf(player)}`}
      look="row"
      needs={`PUT ${SAVE}`}
      initial={{ key: '', ...NO_FILE }}
      submit={async ({ key, file }) => {
        // An address cannot carry these, so the API would never get to say so.
        if (/^\.*$/.test(key.trim()))
          throw new FieldError('key', 'Give the key that the game reads, such as slot1');
        return writeSave({ reference: game.reference, id: player.id, key: key.trim() }, await readFile(file));
      }}
      errorFields={{ save_changed: 'key' }}
      done="Save uploaded"
    >
      {(form) => (
        <>
          <TextInput
            label="Key"
            description="A new one. To replace a save, restore it from a file."
            placeholder="slot1"
            data-autofocus
            {...form.getInputProps('key')}
          />
          <FileInput label="File" placeholder="Choose a file" {...form.getInputProps('file')} />
        </>
      )}
    </FormButton>
  );
}
