import { Badge, Checkbox, SimpleGrid, TextInput } from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import type { ReactNode } from 'react';
import type { BodyOf } from '../../client/call.ts';
import type { Schemas } from '../../client/index.ts';

export type WebhookValues = Pick<BodyOf<'POST', '/v1/webhooks'>, 'url' | 'types'>;

/** The compiler sees to it that none is missing. */
const EVENTS: Record<WebhookValues['types'][number], string> = {
  'player.created': 'A player is new.',
  'player.erased': 'A player was erased.',
  'player.state_changed': 'Banned, deactivated or active again.',
  'report.created': 'A player reported another.',
  'purchase.recorded': 'A game was bought.',
  'purchase.refunded': 'A purchase was refunded.',
  'balances.changed': "A player's resources changed.",
  'badge.awarded': 'A player got a badge.',
  'board.period_closed': 'A period ended and was paid.',
  'board.reward_paid': 'A player was paid for their rank.',
  'match.found': 'Players were put in a match.',
  'match.claimed': 'A game server took a match.',
  'match.state_changed': 'A match moved on, or was voided.',
  'match.finished': 'A match ended, with its scores.',
  'match.reported': 'A player reported a result.',
  'match.disputed': 'The sides disagree on a result.',
  'match.forfeited': 'A side is out, and others play on.',
  'turn.taken': 'A player moved.',
  'party.changed': 'Somebody joined or left a party.',
  'party.queued': 'A leader queued their party.',
  'friend.requested': 'Somebody asked to be friends.',
  'friend.accepted': 'Two players became friends.',
  'message.created': 'A chat message, with its text.',
};

export function isEventType(type: string): type is WebhookValues['types'][number] {
  return type in EVENTS;
}

export function WebhookFields({ form }: { readonly form: UseFormReturnType<WebhookValues> }): ReactNode {
  return (
    <>
      <TextInput
        label="URL"
        type="url"
        description="Where your server receives the events."
        placeholder="https://example.com/gameon"
        data-autofocus
        {...form.getInputProps('url')}
      />
      <Checkbox.Group
        label="Events"
        tabIndex={-1}
        inputWrapperOrder={['label', 'error', 'input']}
        {...form.getInputProps('types')}
      >
        <SimpleGrid cols={{ xs: 2 }} spacing="xs" mt="xs">
          {Object.entries(EVENTS).map(([type, description]) => (
            <Checkbox key={type} value={type} label={type} description={description} />
          ))}
        </SimpleGrid>
      </Checkbox.Group>
    </>
  );
}

export function WebhookState({ paused, failing }: Schemas['Webhook']): ReactNode {
  if (paused) return <Badge color="gray">Paused</Badge>;
  return failing ? <Badge color="red">Failing</Badge> : <Badge color="teal">Active</Badge>;
}
