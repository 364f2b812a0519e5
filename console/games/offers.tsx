import { Code, SimpleGrid } from '@mantine/core';
import { IconShoppingBag } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Schemas } from '../../client/index.ts';
import { call, read } from '../app/api.ts';
import { usePathPart } from '../ui/address.ts';
import { ChoiceField } from '../ui/choice.tsx';
import { ConfirmButton, FormButton } from '../ui/dialogs.tsx';
import { createOrEdit, onlyNewUnless, parseKey } from '../ui/editing.ts';
import { Empty } from '../ui/empty.tsx';
import { LinkButton } from '../ui/links.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { NumberField, numberText, orNull, wholeNumber } from '../ui/number.tsx';
import { Section } from '../ui/page.tsx';
import { PagedTable } from '../ui/table.tsx';
import { formatTime, TimeField } from '../ui/time.tsx';
import { Amounts, AmountsField, allResources, amountRows, parseAmounts } from './amounts.tsx';
import { NameAndKey } from './name-and-key.tsx';

type Offer = Schemas['Offer'];

const PER: Record<Offer['limitPer'], string> = { all: 'in all', day: 'a day', week: 'a week' };

export function Offers(): ReactNode {
  const reference = usePathPart('reference');
  return (
    <Section
      title="Offers"
      description="What players can buy or claim with their resources."
      actions={<OfferForm />}
    >
      <PagedTable
        label="Offers"
        read={(query) => read('/v1/games/{reference}/offers', { params: { path: { reference }, query } })}
        rowKey={({ key }) => key}
        columns={{
          Name: ({ name }) => name,
          Key: ({ key }) => <Code>{key}</Code>,
          Price: ({ price }) => <Amounts of={price} otherwise="Free" />,
          Grants: ({ grants }) => <Amounts of={grants} />,
          Limit: ({ limit, limitPer }) => (limit ? `${limit.toLocaleString()} ${PER[limitPer]}` : 'None'),
          Open: ({ startsAt, endsAt }) =>
            startsAt || endsAt ? (
              <>
                <div>{startsAt && `From ${formatTime(startsAt)}`}</div>
                <div>{endsAt && `Until ${formatTime(endsAt)}`}</div>
              </>
            ) : (
              'Always'
            ),
        }}
        actions={(offer) => (
          <>
            <OfferForm offer={offer} />
            <ConfirmButton
              label="Delete"
              about={`the offer ${offer.name}`}
              look="row"
              needs="DELETE /v1/games/{reference}/offers/{key}"
              action={() =>
                call('DELETE', '/v1/games/{reference}/offers/{key}', {
                  params: { path: { reference, key: offer.key } },
                })
              }
              done="Offer deleted"
            >
              Nobody will be able to take it. Players keep what they got from it.
            </ConfirmButton>
          </>
        )}
        empty={
          <Loaded read={allResources(reference)}>
            {(resources) =>
              resources.length > 0 ? (
                <Empty icon={IconShoppingBag} title="No offers yet" action={<OfferForm />}>
                  Sell an item for coins, or make a daily reward: no price, and a limit of one a day.
                </Empty>
              ) : (
                <Empty
                  icon={IconShoppingBag}
                  title="No offers yet"
                  action={<LinkButton to={`/games/${reference}/resources`}>Go to resources</LinkButton>}
                >
                  An offer trades resources, so create a currency or item first.
                </Empty>
              )
            }
          </Loaded>
        }
      />
    </Section>
  );
}

function OfferForm({ offer }: { readonly offer?: Offer }): ReactNode {
  const reference = usePathPart('reference');
  return (
    <FormButton
      {...createOrEdit('offer', offer?.name)}
      size="lg"
      needs="PUT /v1/games/{reference}/offers/{key}"
      initial={{
        key: offer?.key ?? '',
        name: offer?.name ?? '',
        price: amountRows(offer?.price),
        grants: amountRows(offer?.grants),
        limit: numberText(offer?.limit),
        limitPer: offer?.limitPer ?? 'all',
        startsAt: offer?.startsAt ?? '',
        endsAt: offer?.endsAt ?? '',
      }}
      submit={({ key, price, grants, limit, startsAt, endsAt, ...rest }) =>
        call('PUT', '/v1/games/{reference}/offers/{key}', {
          params: { path: { reference, key: parseKey(key, 'key') }, header: onlyNewUnless(offer) },
          body: {
            ...rest,
            price: parseAmounts(price, 'price'),
            grants: parseAmounts(grants, 'grants'),
            limit: orNull(wholeNumber, limit, 'limit'),
            startsAt: startsAt || undefined,
            endsAt: endsAt || undefined,
          },
        })
      }
      errorFields={{ offer_exists: 'key', counter_only_rises: 'price' }}
    >
      {(form) => (
        <>
          <NameAndKey form={form} example="Daily reward" isKeyFixed={Boolean(offer)} />
          <AmountsField
            form={form}
            field="price"
            rows={form.values.price}
            label="Price"
            description="With none, it is free."
            isPrice
          />
          <AmountsField
            form={form}
            field="grants"
            rows={form.values.grants}
            label="Grants"
            description="What the player gets."
          />
          <SimpleGrid cols={{ xs: 2 }}>
            <NumberField
              label="Limit"
              description="How often each player may take it."
              placeholder="No limit"
              {...form.getInputProps('limit')}
            />
            <ChoiceField
              label="Limit applies"
              description="Days and weeks start at midnight UTC."
              options={{ all: 'For all time', day: 'Each day', week: 'Each week, from Monday' }}
              {...form.getInputProps('limitPer')}
            />
            <TimeField label="Opens (optional)" {...form.getInputProps('startsAt')} />
            <TimeField label="Closes (optional)" {...form.getInputProps('endsAt')} />
          </SimpleGrid>
        </>
      )}
    </FormButton>
  );
}
