import { Anchor, NativeSelect, SimpleGrid, TextInput } from '@mantine/core';
import { IconAward } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Schemas } from '../../client/index.ts';
import { call, read } from '../app/api.ts';
import { usePathPart } from '../ui/address.ts';
import { ConfirmButton, FormButton } from '../ui/dialogs.tsx';
import { changesTo, createOrEdit } from '../ui/editing.ts';
import { Empty } from '../ui/empty.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { NumberField, numberText, wholeNumber } from '../ui/number.tsx';
import { Section } from '../ui/page.tsx';
import { PagedTable } from '../ui/table.tsx';
import { Amounts, AmountsField, allResources, amountRows, parseAmounts, resourceOption } from './amounts.tsx';

export function Badges(): ReactNode {
  const reference = usePathPart('reference');
  return (
    <Section
      title="Badges"
      description="Achievements, earned by points from matches or by a counter."
      actions={<BadgeForm />}
    >
      <PagedTable
        label="Badges"
        read={(query) => read('/v1/games/{reference}/badges', { params: { path: { reference }, query } })}
        rowKey={({ id }) => id}
        columns={{
          Name: ({ name }) => name,
          'Earned at': ({ counter, threshold }) =>
            counter ? <Amounts of={{ [counter]: threshold }} /> : `${threshold.toLocaleString()} points`,
          Grants: ({ grants }) => <Amounts of={grants} />,
          // The console loads nothing from another host, so the picture is a link.
          Image: ({ imageUrl }) => (
            <Anchor inherit href={imageUrl} target="_blank" rel="noreferrer">
              Open image
            </Anchor>
          ),
        }}
        actions={(badge) => (
          <>
            <BadgeForm badge={badge} />
            <ConfirmButton
              label="Delete"
              about={`the badge ${badge.name}`}
              look="row"
              needs="DELETE /v1/games/{reference}/badges/{id}"
              action={() =>
                call('DELETE', '/v1/games/{reference}/badges/{id}', {
                  params: { path: { reference, id: badge.id } },
                })
              }
              done="Badge deleted"
            >
              It is taken from every player who holds it. They keep what it paid.
            </ConfirmButton>
          </>
        )}
        empty={
          <Empty icon={IconAward} title="No badges yet" action={<BadgeForm />}>
            Create one for a first thousand points. Players who already qualify get it too.
          </Empty>
        }
      />
    </Section>
  );
}

function BadgeForm({ badge }: { readonly badge?: Schemas['Badge'] }): ReactNode {
  const reference = usePathPart('reference');
  return (
    <FormButton
      {...createOrEdit('badge', badge?.name)}
      needs="POST /v1/games/{reference}/badges"
      initial={{
        name: badge?.name ?? '',
        imageUrl: badge?.imageUrl ?? '',
        counter: badge?.counter ?? '',
        threshold: numberText(badge?.threshold),
        grants: amountRows(badge?.grants),
      }}
      submit={({ counter, threshold, grants, ...rest }) => {
        const body = {
          ...rest,
          counter: counter || null,
          threshold: wholeNumber(threshold, 'threshold'),
          grants: parseAmounts(grants, 'grants'),
        };
        if (!badge)
          return call('POST', '/v1/games/{reference}/badges', { params: { path: { reference } }, body });
        return call('PATCH', '/v1/games/{reference}/badges/{id}', {
          params: { path: { reference, id: badge.id } },
          body: changesTo(badge, body),
        });
      }}
      errorFields={{ not_a_counter: 'counter' }}
    >
      {(form) => (
        <>
          <TextInput label="Name" placeholder="Ace" data-autofocus {...form.getInputProps('name')} />
          <TextInput
            label="Image URL"
            type="url"
            placeholder="https://example.com/badges/ace.png"
            {...form.getInputProps('imageUrl')}
          />
          <SimpleGrid cols={{ xs: 2 }}>
            <Loaded read={allResources(reference)}>
              {(resources) => (
                <NativeSelect
                  label="Earned by"
                  description="Points, or one of your counters."
                  data={[
                    { value: '', label: 'Points from matches' },
                    ...resources.filter(({ kind }) => kind === 'counter').map(resourceOption),
                  ]}
                  {...form.getInputProps('counter')}
                />
              )}
            </Loaded>
            <NumberField
              label="Threshold"
              description="Raising it takes it from nobody."
              placeholder="1000"
              {...form.getInputProps('threshold')}
            />
          </SimpleGrid>
          <AmountsField
            form={form}
            field="grants"
            rows={form.values.grants}
            label="Grants"
            description="Paid once, when a player earns it."
          />
        </>
      )}
    </FormButton>
  );
}
