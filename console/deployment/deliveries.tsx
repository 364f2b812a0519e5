import { Badge, Group, Stack } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconRefresh, IconSend } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Schemas } from '../../client/index.ts';
import { call, read, refresh } from '../app/api.ts';
import { oneOf, useAddress } from '../ui/address.ts';
import { ActionButton, GuardedButton } from '../ui/buttons.tsx';
import { Dialog } from '../ui/dialogs.tsx';
import { Empty } from '../ui/empty.tsx';
import { Filter } from '../ui/filters.tsx';
import { JsonBlock } from '../ui/json.tsx';
import { Facts, Section } from '../ui/page.tsx';
import { PagedTable } from '../ui/table.tsx';
import { Time } from '../ui/time.tsx';

type Delivery = Schemas['Delivery'];

const STATES: Record<Delivery['state'], string> = {
  pending: 'Pending',
  delivered: 'Delivered',
  failed: 'Failed',
};
const COLORS: Record<Delivery['state'], string> = { pending: 'yellow', delivered: 'teal', failed: 'red' };

const lastAnswer = ({ lastError, lastStatus }: Delivery): string =>
  lastError ?? (lastStatus ? `HTTP ${lastStatus}` : '—');

export function Deliveries({ id }: { readonly id: number }): ReactNode {
  const [address] = useAddress();
  const state = oneOf(['pending', 'delivered', 'failed'], address.state);
  return (
    <Section
      title="Deliveries"
      description="One that fails is tried again for two days. All are kept for 14 days."
      actions={
        <>
          <GuardedButton label="Refresh" icon={IconRefresh} onClick={refresh} />
          <ActionButton
            label="Send a test"
            icon={IconSend}
            look="primary"
            action={() => call('POST', '/v1/webhooks/{id}/test', { params: { path: { id } } })}
            done="Test queued. Refresh to see how it went."
          />
        </>
      }
    >
      <Group>
        <Filter name="state" label="State" options={{ '': 'Any', ...STATES }} />
      </Group>
      <PagedTable
        label="Deliveries"
        read={(page) =>
          read('/v1/webhooks/{id}/deliveries', { params: { path: { id }, query: { ...page, state } } })
        }
        rowKey={(delivery) => delivery.id}
        columns={{
          Event: ({ type }) => type,
          State: ({ state }) => <Badge color={COLORS[state]}>{STATES[state]}</Badge>,
          Attempts: { align: 'right', cell: ({ attempts }) => attempts },
          'Last answer': (delivery) => lastAnswer(delivery),
          Created: ({ createdAt }) => <Time value={createdAt} />,
        }}
        actions={(delivery) => (
          <>
            <Details delivery={delivery} />
            <ActionButton
              label="Retry"
              about={`delivery ${delivery.id}`}
              look="row"
              action={() =>
                call('POST', '/v1/webhooks/{id}/deliveries/{deliveryId}/retry', {
                  params: { path: { id, deliveryId: delivery.id } },
                })
              }
              done="Queued again. Refresh to see how it went."
            />
          </>
        )}
        empty={
          state ? (
            <Empty title={`No ${state} deliveries`} />
          ) : (
            <Empty title="No deliveries yet">Send a test to see whether your server receives it.</Empty>
          )
        }
      />
    </Section>
  );
}

function Details({ delivery }: { readonly delivery: Delivery }): ReactNode {
  const [opened, { open, close }] = useDisclosure();
  return (
    <>
      <GuardedButton label="View" about={`delivery ${delivery.id}`} look="row" onClick={open} />
      <Dialog title={`Delivery of ${delivery.type}`} size="lg" opened={opened} onClose={close}>
        <Stack>
          <Facts
            facts={{
              State: STATES[delivery.state],
              Attempts: delivery.attempts,
              'Last attempt': <Time value={delivery.lastAttemptAt} />,
              'Last answer': lastAnswer(delivery),
              'Next attempt': <Time value={delivery.nextAttemptAt} />,
              'webhook-id': delivery.messageId,
            }}
          />
          <JsonBlock value={delivery.data} />
        </Stack>
      </Dialog>
    </>
  );
}
