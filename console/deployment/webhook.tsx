import { Alert, Code, Group, Text } from '@mantine/core';
import { useNavigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import type { Schemas } from '../../client/index.ts';
import { call, read } from '../app/api.ts';
import { usePathPart } from '../ui/address.ts';
import { ActionButton } from '../ui/buttons.tsx';
import { ConfirmButton, FormButton } from '../ui/dialogs.tsx';
import { changesTo, createOrEdit } from '../ui/editing.ts';
import { Loaded } from '../ui/loaded.tsx';
import { Page, Section } from '../ui/page.tsx';
import { Secret } from '../ui/secret.tsx';
import { formatTime } from '../ui/time.tsx';
import { Deliveries } from './deliveries.tsx';
import { isEventType, WebhookFields, WebhookState, type WebhookValues } from './webhook-parts.tsx';

export function Webhook(): ReactNode {
  const id = Number(usePathPart('id'));
  return (
    <Loaded read={read('/v1/webhooks/{id}', { params: { path: { id } } })}>
      {(webhook) => (
        <Page
          title={webhook.url}
          parent={{ to: '/webhooks', label: 'Webhooks' }}
          badges={<WebhookState {...webhook} />}
          description={webhook.paused && 'Events are kept, and sent when you resume it.'}
          actions={<Actions {...webhook} />}
        >
          {webhook.failingSince && (
            <Alert color="red" title={`Failing since ${formatTime(webhook.failingSince)}`}>
              <div>{webhook.lastError}</div>
              Once your server works again, send a test to release the events that are waiting.
            </Alert>
          )}
          <Section title="Events">
            <Group gap="xs">
              {webhook.types.map((type) => (
                <Code key={type}>{type}</Code>
              ))}
            </Group>
          </Section>
          <Deliveries id={id} />
        </Page>
      )}
    </Loaded>
  );
}

function Actions({ id, url, types, paused }: Schemas['Webhook']): ReactNode {
  const navigate = useNavigate();
  const params = { path: { id } };
  const initial: WebhookValues = { url, types: types.filter(isEventType) };
  return (
    <>
      <FormButton
        {...createOrEdit('webhook', url)}
        look="plain"
        size="lg"
        initial={initial}
        submit={(values) => call('PATCH', '/v1/webhooks/{id}', { params, body: changesTo(initial, values) })}
      >
        {(form) => <WebhookFields form={form} />}
      </FormButton>
      <ActionButton
        label={paused ? 'Resume' : 'Pause'}
        action={() => call('PATCH', '/v1/webhooks/{id}', { params, body: { paused: !paused } })}
        done={paused ? 'Webhook resumed' : 'Webhook paused'}
      />
      <FormButton
        label="Rotate secret"
        initial={{}}
        submit={() => call('POST', '/v1/webhooks/{id}/secret', { params })}
        result={({ secret }) => <Secret label="Signing secret" value={secret} />}
      >
        {() => (
          <Text>
            This replaces the secret of {url}. For 24 hours deliveries are signed with the old one too, so
            that you have time to give your server the new one.
          </Text>
        )}
      </FormButton>
      <ConfirmButton
        label="Delete"
        about={`the webhook ${url}`}
        action={() => call('DELETE', '/v1/webhooks/{id}', { params })}
        done="Webhook deleted"
        onDone={() => navigate({ to: '/webhooks' })}
      >
        Its deliveries go with it, even those that have not been sent. To stop it for a while, pause it.
      </ConfirmButton>
    </>
  );
}
