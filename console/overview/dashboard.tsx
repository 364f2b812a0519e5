import { Button, Group, Paper, SimpleGrid } from '@mantine/core';
import type { ReactNode } from 'react';
import { oneOf, useAddress } from '../ui/address.ts';
import { Filter } from '../ui/filters.tsx';
import { Section } from '../ui/page.tsx';
import { DataTable } from '../ui/table.tsx';
import { Chart } from './chart.tsx';
import {
  currenciesOf,
  type Day,
  formatCount,
  formatDay,
  formatShare,
  IN_A_WEEK,
  MATCHES,
  NEW_PLAYERS,
  NEXT_DAY,
  PLAYERS,
  revenueIn,
  type Series,
  shownOn,
  total,
} from './figures.ts';

interface Props {
  readonly days: readonly Day[];
}

export function Dashboard({ days }: Props): ReactNode {
  const [address, change] = useAddress();
  const isTable = address.view === 'table';
  return (
    <>
      <Headlines days={days} />
      {isTable || <Charts days={days} />}
      <Group>
        <Button variant="default" size="xs" onClick={() => change({ view: isTable ? null : 'table' })}>
          {isTable ? 'Show as charts' : 'Show as a table'}
        </Button>
      </Group>
      {isTable && <DaysTable days={days} />}
    </>
  );
}

function Headlines({ days }: Props): ReactNode {
  const sum = ({ label, valueOn, format }: Series): string[] => [label, format(total(days, valueOn))];
  const headlines = [
    ['Average daily players', formatCount(total(days, PLAYERS.valueOn) / days.length)],
    sum(NEW_PLAYERS),
    ...[NEXT_DAY, IN_A_WEEK].map(({ label, overall }) => {
      const share = overall(days);
      return [label, share === undefined ? '—' : formatShare(share)];
    }),
    sum(MATCHES),
    sum(revenueOf(useCurrency(days).currency)),
  ];
  return (
    <Paper withBorder p="md">
      <dl className="headlines">
        {headlines.map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </Paper>
  );
}

function useCurrency(days: readonly Day[]): { currencies: string[]; currency: string | undefined } {
  const [address] = useAddress();
  const currencies = currenciesOf(days);
  return { currencies, currency: oneOf(currencies, address.currency) ?? currencies[0] };
}

function revenueOf(currency: string | undefined): Series {
  return currency ? revenueIn(currency) : { label: 'Revenue', valueOn: () => 0, format: formatCount };
}

/** Beside the other filters, if there is a choice. */
export function CurrencyFilter({ days }: Props): ReactNode {
  const { currencies } = useCurrency(days);
  const options = Object.fromEntries(currencies.map((code, index) => [index === 0 ? '' : code, code]));
  return currencies.length > 1 && <Filter name="currency" label="Currency" options={options} />;
}

function Charts({ days }: Props): ReactNode {
  const { currency } = useCurrency(days);
  const charts = [
    {
      label: 'Players',
      description: 'Those who finished a match, scored, saved or made a transaction.',
      shape: 'lines',
      series: [PLAYERS, NEW_PLAYERS],
    },
    {
      label: 'Retention',
      description: "Of each day's new players, once their time to return has passed.",
      shape: 'lines',
      series: [NEXT_DAY, IN_A_WEEK],
      top: 1,
    },
    { label: 'Matches', description: 'Finished, and not void.', shape: 'bars', series: [MATCHES] },
    {
      label: 'Revenue',
      description: currency ? 'Purchases that were not refunded.' : 'There were no purchases on these days.',
      shape: 'bars',
      series: [revenueOf(currency)],
    },
  ] as const;
  return (
    <SimpleGrid cols={{ base: 1, md: 2 }}>
      {charts.map(({ description, ...chart }) => (
        <Paper key={chart.label} withBorder p="md">
          <Section title={chart.label} description={description}>
            <Chart {...chart} days={days} />
          </Section>
        </Paper>
      ))}
    </SimpleGrid>
  );
}

function DaysTable({ days }: Props): ReactNode {
  const all = [PLAYERS, NEW_PLAYERS, NEXT_DAY, IN_A_WEEK, MATCHES, ...currenciesOf(days).map(revenueIn)];
  const figures = all.map(
    (series) => [series.label, { align: 'right', cell: (day: Day) => shownOn(day, series) }] as const,
  );
  return (
    <DataTable
      label="Daily figures"
      items={days.toReversed()}
      rowKey={({ day }) => day}
      columns={{
        Day: ({ day }) => <span style={{ whiteSpace: 'nowrap' }}>{formatDay(day)}</span>,
        ...Object.fromEntries(figures),
      }}
      empty={null}
    />
  );
}
