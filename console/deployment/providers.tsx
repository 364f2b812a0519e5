import { Checkbox, PasswordInput, TagsInput, TextInput } from '@mantine/core';
import { IconFingerprint } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { BodyOf } from '../../client/call.ts';
import type { Schemas } from '../../client/index.ts';
import { call } from '../app/api.ts';
import { ChoiceField } from '../ui/choice.tsx';
import { ConfirmButton, FormButton } from '../ui/dialogs.tsx';
import { createOrEdit, onlyNewUnless, parseKey } from '../ui/editing.ts';
import { Empty } from '../ui/empty.tsx';
import { NumberField, numberText, wholeNumber } from '../ui/number.tsx';
import { Page } from '../ui/page.tsx';
import { PagedTable } from '../ui/table.tsx';

type Provider = Schemas['ProviderDetails'];

const KINDS: Record<Provider['kind'], string> = {
  device: 'Device (guests)',
  oidc: 'OpenID Connect',
  steam: 'Steam',
  custom: 'Custom',
};

const HELP: Record<Provider['kind'], string> = {
  device: 'Players start at once, known by a secret that their device keeps.',
  oidc: 'Google, Apple, or anyone else who issues ID tokens.',
  steam: 'The game sends a ticket, which Steam checks.',
  custom: 'Your own server signs players in, with a sessions key.',
};

/** The list is public, so it has only names and kinds. A deployment has few providers. */
async function readProviders(query: {
  limit: number;
  cursor?: string;
}): Promise<{ items: Provider[]; nextCursor: string | null }> {
  const { items, nextCursor } = await call('GET', '/v1/providers', { params: { query } });
  const details = items.map(({ name }) =>
    call('GET', '/v1/providers/{name}', { params: { path: { name } } }),
  );
  return { items: await Promise.all(details), nextCursor };
}

export function Providers(): ReactNode {
  return (
    <Page
      title="Providers"
      description="Ways to sign in, besides an email and a password."
      actions={<ProviderForm />}
    >
      <PagedTable
        label="Providers"
        read={(query) => ({ queryKey: ['provider details', query], queryFn: () => readProviders(query) })}
        rowKey={({ name }) => name}
        columns={{
          Name: ({ name }) => name,
          Kind: ({ kind }) => KINDS[kind],
          Settings: ({ issuer, audiences, hashedNonce, appId, identity, endpoint }) =>
            [
              issuer,
              audiences?.join(', '),
              hashedNonce && 'Hashed nonce',
              appId && `App ${appId}`,
              identity,
              endpoint,
            ]
              .filter(Boolean)
              .join(' · '),
        }}
        actions={(provider) => (
          <>
            <ProviderForm provider={provider} />
            <ConfirmButton
              label="Turn off"
              about={`the provider ${provider.name}`}
              look="row"
              needs="DELETE /v1/providers/{name}"
              action={() =>
                call('DELETE', '/v1/providers/{name}', { params: { path: { name: provider.name } } })
              }
              done="Provider turned off"
            >
              Its settings are deleted. Players who have no other way in cannot sign in until you create it
              again, under the same name.
            </ConfirmButton>
          </>
        )}
        empty={
          <Empty icon={IconFingerprint} title="No providers yet" action={<ProviderForm />}>
            Players need an email and a password for now. Create a device provider to let them start as
            guests.
          </Empty>
        }
      />
    </Page>
  );
}

type Values = Required<Omit<Provider, 'appId'>> & { appId: string; apiKey: string };

/** Only the fields of the chosen kind. The API takes an optional one that is empty to be left out. */
function settingsOf({ kind, ...values }: Values): BodyOf<'PUT', '/v1/providers/{name}'> {
  const { issuer, audiences, hashedNonce, appId, apiKey, identity, endpoint } = values;
  if (kind === 'oidc') return { kind, issuer, audiences, hashedNonce };
  if (kind === 'steam') return { kind, appId: wholeNumber(appId, 'appId'), apiKey, identity, endpoint };
  return { kind };
}

function ProviderForm({ provider }: { readonly provider?: Provider }): ReactNode {
  const initial: Values = {
    name: '',
    kind: 'device',
    issuer: '',
    audiences: [],
    hashedNonce: false,
    apiKey: '',
    identity: '',
    endpoint: '',
    ...provider,
    appId: numberText(provider?.appId),
  };
  return (
    <FormButton
      {...createOrEdit('provider', provider?.name)}
      needs="PUT /v1/providers/{name}"
      initial={initial}
      submit={(values) =>
        call('PUT', '/v1/providers/{name}', {
          params: {
            path: { name: parseKey(values.name || values.kind, 'name') },
            header: onlyNewUnless(provider),
          },
          body: settingsOf(values),
        })
      }
      errorFields={{ provider_exists: 'name', provider_in_use: provider ? 'kind' : 'name' }}
    >
      {(form) => (
        <>
          <ChoiceField
            label="Kind"
            description={HELP[form.values.kind]}
            options={KINDS}
            data-autofocus
            {...form.getInputProps('kind')}
          />
          <TextInput
            label="Name"
            description={
              provider
                ? 'It cannot change.'
                : `What your code calls it. Left empty, it is “${form.values.kind}”.`
            }
            placeholder={form.values.kind}
            autoCapitalize="off"
            disabled={Boolean(provider)}
            {...form.getInputProps('name')}
          />
          {form.values.kind === 'oidc' && (
            <>
              <TextInput
                label="Issuer"
                type="url"
                placeholder="https://accounts.google.com"
                {...form.getInputProps('issuer')}
              />
              <TagsInput
                label="Audiences"
                description="The client ids of your apps, with commas between."
                {...form.getInputProps('audiences')}
              />
              <Checkbox
                label="Tokens hold a hashed nonce"
                description="Accepts only tokens whose nonce is the SHA-256 of the one sent with them."
                {...form.getInputProps('hashedNonce', { type: 'checkbox' })}
              />
            </>
          )}
          {form.values.kind === 'steam' && (
            <>
              <NumberField label="App id" placeholder="480" {...form.getInputProps('appId')} />
              <PasswordInput
                label="Publisher Web API key"
                description="It is never shown again, so each edit asks for it."
                autoComplete="new-password"
                {...form.getInputProps('apiKey')}
              />
              <TextInput
                label="Identity (optional)"
                description="What the game passes to GetAuthTicketForWebApi."
                {...form.getInputProps('identity')}
              />
              <TextInput
                label="Endpoint (optional)"
                type="url"
                placeholder="Steam's partner API"
                {...form.getInputProps('endpoint')}
              />
            </>
          )}
        </>
      )}
    </FormButton>
  );
}
