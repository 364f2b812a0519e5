import { useDisclosure } from '@mantine/hooks';
import { IconPlus, IconWebhook } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { call, read } from '../app/api.ts';
import { GuardedButton } from '../ui/buttons.tsx';
import { FormDialog } from '../ui/dialogs.tsx';
import { Empty } from '../ui/empty.tsx';
import { TextLink } from '../ui/links.tsx';
import { Page } from '../ui/page.tsx';
import { Secret } from '../ui/secret.tsx';
import { PagedTable } from '../ui/table.tsx';
import { Time } from '../ui/time.tsx';
import { WebhookFields, WebhookState, type WebhookValues } from './webhook-parts.tsx';

const BLANK: WebhookValues = { url: '', types: [] };

export function Webhooks(): ReactNode {
  // The dialog is apart from its button, or the secret would vanish with the empty list.
  const [opened, { open, close }] = useDisclosure();
  const create = <GuardedButton label="Create webhook" icon={IconPlus} look="primary" onClick={open} />;
  return (
    <Page
      title="Webhooks"
      description="Signed events, posted to your own server as they happen."
      actions={create}
    >
      <PagedTable
        label="Webhooks"
        read={(query) => read('/v1/webhooks', { params: { query } })}
        rowKey={({ id }) => id}
        columns={{
          URL: ({ id, url }) => <TextLink to={`/webhooks/${id}`}>{url}</TextLink>,
          State: (webhook) => <WebhookState {...webhook} />,
          Events: ({ types }) => (types.length > 3 ? `${types.length} types` : types.join(', ')),
          Created: ({ createdAt }) => <Time value={createdAt} />,
        }}
        empty={
          <Empty icon={IconWebhook} title="No webhooks yet" action={create}>
            Create one to hear of new players, finished matches or reports without polling.
          </Empty>
        }
      />
      <FormDialog
        title="Create webhook"
        size="lg"
        opened={opened}
        onClose={close}
        initial={BLANK}
        submit={(body) => call('POST', '/v1/webhooks', { body })}
        submitLabel="Create webhook"
        done="Webhook created"
        result={({ secret }) => <Secret label="Signing secret" value={secret} />}
      >
        {(form) => <WebhookFields form={form} />}
      </FormDialog>
    </Page>
  );
}
