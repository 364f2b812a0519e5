import { Button, Code, Group } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { Schemas } from '../../client/index.ts';
import { call, read, readAll } from '../app/api.ts';
import { oneOf, useAddress } from '../ui/address.ts';
import { ConfirmButton } from '../ui/dialogs.tsx';
import { Empty } from '../ui/empty.tsx';
import { DateFilter, Filter } from '../ui/filters.tsx';
import { PlayerLink } from '../ui/links.tsx';
import { Section } from '../ui/page.tsx';
import { PagedTable } from '../ui/table.tsx';
import { formatTime, Time } from '../ui/time.tsx';
import { PERIODS } from './board-words.ts';

const ENTRIES = '/v1/games/{reference}/boards/{key}/entries';

export function Entries({ board }: { readonly board: Schemas['Board'] }): ReactNode {
  const [address, change] = useAddress();
  const path = { reference: board.game, key: board.key };
  const period = oneOf(board.periods, address.period) ?? board.periods[0];
  const isDated = period !== 'all' && period !== 'season';
  const view = { period, at: isDated ? address.date : period === 'season' ? address.season : undefined };
  const { data: span } = useQuery(read(ENTRIES, { params: { path, query: { ...view, limit: 1 } } }));
  const { startsAt, endsAt } = span ?? {};
  // Swedish writes a date as the API does.
  const turnTo = (time: number): unknown =>
    change({ date: new Date(time).toLocaleDateString('sv', { timeZone: board.timeZone }) });
  const digits = { minimumFractionDigits: board.decimals, maximumFractionDigits: board.decimals };
  return (
    <Section
      title="Entries"
      description={
        startsAt && endsAt && `From ${formatTime(startsAt)} until ${formatTime(endsAt)}, your time.`
      }
    >
      <Group gap="xs" align="flex-end">
        <Filter
          name="period"
          label="Period"
          options={Object.fromEntries(
            board.periods.map((each, index) => [index === 0 ? '' : each, PERIODS[each]]),
          )}
        />
        {period === 'season' && <SeasonFilter reference={board.game} />}
        {isDated && (
          <>
            <DateFilter name="date" label="Date" />
            <Button.Group>
              <Button variant="default" onClick={() => startsAt && turnTo(Date.parse(startsAt) - 1)}>
                Earlier
              </Button>
              <Button
                variant="default"
                disabled={!view.at}
                onClick={() => endsAt && turnTo(Date.parse(endsAt))}
              >
                Later
              </Button>
            </Button.Group>
          </>
        )}
      </Group>
      <PagedTable
        label="Entries"
        read={(page) => read(ENTRIES, { params: { path, query: { ...view, ...page } } })}
        rowKey={({ playerId }) => playerId}
        columns={{
          Rank: ({ rank }) => rank.toLocaleString(),
          Player: ({ playerId, username }) => <PlayerLink id={playerId} username={username} />,
          Value: { align: 'right', cell: ({ value }) => value.toLocaleString(undefined, digits) },
          Reached: ({ achievedAt }) => <Time value={achievedAt} />,
          Details: ({ details }) => details !== null && <Code>{JSON.stringify(details)}</Code>,
        }}
        actions={({ playerId, username }) => (
          <ConfirmButton
            label="Remove"
            about={`${username} from ${board.name}`}
            look="row"
            needs="DELETE /v1/games/{reference}/boards/{key}/entries/{playerId}"
            action={() =>
              call('DELETE', `${ENTRIES}/{playerId}`, { params: { path: { ...path, playerId } } })
            }
            done="Entries removed"
          >
            Their entries on this board are deleted in every period. Rewards that have been paid stay.
          </ConfirmButton>
        )}
        empty={
          <Empty title="No entries in this period">
            They appear when your game posts to{' '}
            <Code>
              /v1/games/{board.game}/boards/{board.key}/scores
            </Code>
            .
          </Empty>
        }
      />
    </Section>
  );
}

/** Its value is the time at which a season starts. */
function SeasonFilter({ reference }: { readonly reference: string }): ReactNode {
  const { data: seasons = [] } = useQuery(
    readAll((query) => read('/v1/games/{reference}/seasons', { params: { path: { reference }, query } })),
  );
  const options = Object.fromEntries(seasons.map(({ startsAt, name }) => [startsAt, name]));
  return <Filter name="season" label="Season" options={{ '': 'The current one', ...options }} />;
}
