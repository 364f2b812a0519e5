import { Code } from '@mantine/core';
import { IconCoins } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Schemas } from '../../client/index.ts';
import { call, read } from '../app/api.ts';
import { usePathPart } from '../ui/address.ts';
import { ChoiceField } from '../ui/choice.tsx';
import { ConfirmButton, FormButton } from '../ui/dialogs.tsx';
import { createOrEdit, onlyNewUnless, parseKey } from '../ui/editing.ts';
import { Empty } from '../ui/empty.tsx';
import { NumberField, numberText, orNull, wholeNumber } from '../ui/number.tsx';
import { Section } from '../ui/page.tsx';
import { PagedTable } from '../ui/table.tsx';
import { NameAndKey } from './name-and-key.tsx';

type Resource = Schemas['Resource'];

export const KINDS: Record<Resource['kind'], string> = {
  currency: 'Currency',
  item: 'Item',
  counter: 'Counter',
};
const BLANK: Resource = { key: '', name: '', kind: 'currency', max: null, clientGrantsPerDay: 0 };

export function Resources(): ReactNode {
  const reference = usePathPart('reference');
  return (
    <Section
      title="Resources"
      description="The currencies, items and counters that a player can hold."
      actions={<ResourceForm />}
    >
      <PagedTable
        label="Resources"
        read={(query) => read('/v1/games/{reference}/resources', { params: { path: { reference }, query } })}
        rowKey={({ key }) => key}
        columns={{
          Name: ({ name }) => name,
          Key: ({ key }) => <Code>{key}</Code>,
          Kind: ({ kind }) => KINDS[kind],
          'Most held': { align: 'right', cell: ({ max }) => max?.toLocaleString() ?? 'No limit' },
          'Self-granted a day': {
            align: 'right',
            cell: ({ clientGrantsPerDay }) => clientGrantsPerDay.toLocaleString(),
          },
        }}
        actions={(resource) => (
          <>
            <ResourceForm resource={resource} />
            <ConfirmButton
              label="Delete"
              about={`the resource ${resource.name}`}
              look="row"
              needs="DELETE /v1/games/{reference}/resources/{key}"
              action={() =>
                call('DELETE', '/v1/games/{reference}/resources/{key}', {
                  params: { path: { reference, key: resource.key } },
                })
              }
              done="Resource deleted"
            >
              Players' balances of it are hidden, and return if you create <Code>{resource.key}</Code> again.
            </ConfirmButton>
          </>
        )}
        empty={
          <Empty icon={IconCoins} title="No resources yet" action={<ResourceForm />}>
            Start with a currency, such as coins. Offers, badges and board rewards all pay in resources.
          </Empty>
        }
      />
    </Section>
  );
}

function ResourceForm({ resource }: { readonly resource?: Resource }): ReactNode {
  const reference = usePathPart('reference');
  const start = resource ?? BLANK;
  return (
    <FormButton
      {...createOrEdit('resource', resource?.name)}
      needs="PUT /v1/games/{reference}/resources/{key}"
      initial={{
        ...start,
        max: numberText(start.max),
        clientGrantsPerDay: numberText(start.clientGrantsPerDay),
      }}
      submit={({ key, max, clientGrantsPerDay, ...rest }) =>
        call('PUT', '/v1/games/{reference}/resources/{key}', {
          params: { path: { reference, key: parseKey(key, 'key') }, header: onlyNewUnless(resource) },
          body: {
            ...rest,
            max: orNull(wholeNumber, max, 'max'),
            clientGrantsPerDay: orNull(wholeNumber, clientGrantsPerDay, 'clientGrantsPerDay') ?? 0,
          },
        })
      }
      errorFields={{ resource_exists: 'key', resource_in_use: 'kind' }}
    >
      {(form) => (
        <>
          <NameAndKey form={form} example="Coins" isKeyFixed={Boolean(resource)} />
          <ChoiceField
            label="Kind"
            description="A counter, such as metres run, only rises and can earn badges."
            options={KINDS}
            {...form.getInputProps('kind')}
          />
          <NumberField
            label="Most that a player can hold"
            description="1 suits an item that is owned once."
            placeholder="No limit"
            {...form.getInputProps('max')}
          />
          <NumberField
            label="Most that players can grant themselves a day"
            description="For a game with no server of its own. A cheater can take this much without playing."
            {...form.getInputProps('clientGrantsPerDay')}
          />
        </>
      )}
    </FormButton>
  );
}
