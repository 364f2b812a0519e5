import './overview.css';
import { Group, NativeSelect } from '@mantine/core';
import { IconChartLine } from '@tabler/icons-react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { allPages } from '../../client/pages.ts';
import { call } from '../app/api.ts';
import { oneOf, useAddress } from '../ui/address.ts';
import { Empty } from '../ui/empty.tsx';
import { DateFilter } from '../ui/filters.tsx';
import { Answered, Loaded } from '../ui/loaded.tsx';
import { Page } from '../ui/page.tsx';
import { ALL_GAMES, GamePicker } from '../ui/pickers.tsx';
import { CurrencyFilter, Dashboard } from './dashboard.tsx';
import { daysAgo } from './figures.ts';
import { FirstSteps } from './first-steps.tsx';

const LENGTHS = ['7', '30', '90', '365'];
const RANGES = [
  ...LENGTHS.map((value) => ({ value, label: `Last ${value} days` })),
  { value: 'dates', label: 'Choose dates' },
];

export function Overview(): ReactNode {
  return (
    <Page title="Overview">
      <Loaded read={ALL_GAMES}>
        {([first]) => (first ? <GameFigures firstGame={first.reference} /> : <FirstSteps hasGame={false} />)}
      </Loaded>
    </Page>
  );
}

function GameFigures({ firstGame }: { readonly firstGame: string }): ReactNode {
  const [address, change] = useAddress();
  const { game: reference = firstGame, from, to } = address;
  const chosen = oneOf([...LENGTHS, 'dates'], address.range) ?? (from || to ? 'dates' : '30');
  const range = chosen === 'dates' ? { from, to } : { from: daysAgo(Number(chosen) - 1) };
  const figures = useQuery({
    queryKey: ['days', reference, range],
    // With no limit, a page is as much of the range as fits.
    queryFn: () =>
      allPages(({ cursor }) =>
        call('GET', '/v1/games/{reference}/statistics/days', {
          params: { path: { reference }, query: { ...range, cursor } },
        }),
      ),
    placeholderData: keepPreviousData,
  });
  function chooseRange(value: string): void {
    const dates = value === 'dates' ? { from: range.from, to: daysAgo(0) } : { from: null, to: null };
    change({ range: value, ...dates });
  }

  return (
    <>
      <Group gap="sm" align="flex-end" aria-busy={figures.isPlaceholderData}>
        <GamePicker w={190} value={reference} onChange={(game) => change({ game, currency: null })} />
        <NativeSelect
          label="Range (UTC)"
          data={RANGES}
          value={chosen}
          onChange={({ currentTarget }) => chooseRange(currentTarget.value)}
        />
        {chosen === 'dates' && (
          <>
            <DateFilter name="from" label="From" />
            <DateFilter name="to" label="To" />
          </>
        )}
        <CurrencyFilter days={figures.data ?? []} />
      </Group>
      <Answered query={figures}>
        {(days) =>
          days.some(({ players, matches, purchases }) => players + matches + purchases > 0) ? (
            <Dashboard days={days} />
          ) : (
            <>
              <Empty icon={IconChartLine} title="Nobody played on these days">
                Try a longer range. A player appears here a few minutes after they finish a match, submit a
                score, write a save or make a transaction.
              </Empty>
              <FirstSteps hasGame />
            </>
          )
        }
      </Answered>
    </>
  );
}
