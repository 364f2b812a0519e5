import { Alert, Group, NativeSelect, Text, TextInput } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { Schemas } from '../../client/index.ts';
import { call, read } from '../app/api.ts';
import { nameOf, type PlayerProps } from '../players/names.tsx';
import { ActionButton } from '../ui/buttons.tsx';
import { FormButton } from '../ui/dialogs.tsx';
import { FieldError } from '../ui/field-errors.ts';
import { Listing } from '../ui/listing.tsx';
import { PlayerText } from '../ui/player-text.tsx';
import { formatTime, Time, TimeField } from '../ui/time.tsx';

function activate(id: number): Promise<unknown> {
  return call('PUT', '/v1/players/{id}/state', { params: { path: { id } }, body: { state: 'active' } });
}

interface Terms {
  readonly reason: string;
  readonly until: string | undefined;
}

const KINDS = {
  mute: {
    label: 'Mute',
    state: 'Muted',
    colour: 'yellow',
    effect: 'They can still play, but cannot write what others would read.',
    needs: 'PUT /v1/players/{id}/mute',
    impose: (id: number, body: Terms): Promise<unknown> =>
      call('PUT', '/v1/players/{id}/mute', { params: { path: { id } }, body }),
    lift: (id: number): Promise<unknown> =>
      call('DELETE', '/v1/players/{id}/mute', { params: { path: { id } } }),
  },
  ban: {
    label: 'Ban',
    state: 'Banned',
    colour: 'red',
    effect: 'They cannot sign in or play, and hold no rank while it lasts.',
    needs: 'PUT /v1/players/{id}/state',
    impose: (id: number, terms: Terms): Promise<unknown> =>
      call('PUT', '/v1/players/{id}/state', {
        params: { path: { id } },
        body: { state: 'banned', ...terms },
      }),
    lift: activate,
  },
} as const;

const LENGTHS = [
  { value: '1', label: '1 hour' },
  { value: '24', label: '1 day' },
  { value: '168', label: '7 days' },
  { value: '720', label: '30 days' },
  { value: 'chosen', label: 'Until a time that I choose' },
  { value: 'lifted', label: 'Until it is lifted' },
];

function endOf(hours: string, chosen: string): string | undefined {
  if (hours === 'lifted') return undefined;
  if (hours !== 'chosen') return new Date(Date.now() + Number(hours) * 3_600_000).toISOString();
  if (!chosen) throw new FieldError('until', 'Choose a date and a time');
  return chosen;
}

export function SanctionButtons({ player }: PlayerProps): ReactNode {
  return Object.values(KINDS).map(({ label, state, effect, needs, impose }) => (
    <FormButton
      key={label}
      label={label}
      title={`${label} ${nameOf(player)}`}
      needs={needs}
      initial={{ reason: '', hours: '24', until: '' }}
      submit={({ reason, hours, until }) => impose(player.id, { reason, until: endOf(hours, until) })}
      done={`${state} ${nameOf(player)}`}
    >
      {(form) => (
        <>
          <Text>{effect}</Text>
          <TextInput
            label="Reason"
            description="The player can read it."
            data-autofocus
            {...form.getInputProps('reason')}
          />
          <NativeSelect label="Length" data={LENGTHS} {...form.getInputProps('hours')} />
          {form.values.hours === 'chosen' && <TimeField label="Until" {...form.getInputProps('until')} />}
        </>
      )}
    </FormButton>
  ));
}

function isRunning({ liftedAt, until }: Schemas['Sanction']): boolean {
  return !liftedAt && (!until || Date.parse(until) > Date.now());
}

/** What holds the player back now, each with a button that ends it. */
export function RunningSanctions({ player }: PlayerProps): ReactNode {
  const { id, state, stateReason, erasedAt } = player;
  const { data } = useQuery(
    read('/v1/players/{id}/sanctions', { params: { path: { id }, query: { limit: 100 } } }),
  );
  return (
    <>
      {state === 'inactive' && !erasedAt && (
        <Alert color="gray" title="Inactive: they can read, but not play, buy or write">
          <Group justify="space-between">
            <PlayerText>{stateReason || 'No reason was given.'}</PlayerText>
            <ActionButton
              label="Activate"
              needs={KINDS.ban.needs}
              action={() => activate(id)}
              done="Player activated"
            />
          </Group>
        </Alert>
      )}
      {data?.items.filter(isRunning).map(({ kind, reason, until }) => {
        const { label, state, colour, needs, lift } = KINDS[kind];
        return (
          <Alert
            key={kind}
            color={colour}
            title={`${state} until ${until ? formatTime(until) : 'it is lifted'}`}
          >
            <Group justify="space-between">
              <PlayerText>{reason || 'No reason is on record.'}</PlayerText>
              <ActionButton
                label={`Lift ${kind}`}
                needs={needs}
                action={() => lift(id)}
                done={`${label} lifted`}
              />
            </Group>
          </Alert>
        );
      })}
    </>
  );
}

export function SanctionHistory({ player: { id } }: PlayerProps): ReactNode {
  return (
    <Listing
      label="Bans and mutes"
      name="sanctions"
      read={(query) => read('/v1/players/{id}/sanctions', { params: { path: { id }, query } })}
      rowKey={({ kind, from }) => kind + from}
      columns={{
        Kind: ({ kind }) => KINDS[kind].label,
        Reason: ({ reason }) => <PlayerText>{reason}</PlayerText>,
        From: ({ from }) => <Time value={from} />,
        Until: ({ until }) => <Time value={until} otherwise="No end" />,
        Lifted: ({ liftedAt }) => <Time value={liftedAt} />,
      }}
      none="They have never been banned or muted."
    />
  );
}
