import { Code, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { read } from '../app/api.ts';
import { usePathPart } from '../ui/address.ts';
import { Loaded } from '../ui/loaded.tsx';
import { Facts, Section } from '../ui/page.tsx';
import { DataTable } from '../ui/table.tsx';
import { Amounts } from './amounts.tsx';
import { BoardForm, DeleteBoard } from './board-form.tsx';
import { KEEPS, ORDERS, PERIODS, periodsOf, scoresFrom } from './board-words.ts';
import { Entries } from './entries.tsx';

export function Board(): ReactNode {
  const path = { reference: usePathPart('reference'), key: usePathPart('key') };
  return (
    <Loaded read={read('/v1/games/{reference}/boards/{key}', { params: { path } })}>
      {(board) => (
        <Stack gap="xl">
          <Section
            title={board.name}
            actions={
              <>
                <BoardForm board={board} look="plain" />
                <DeleteBoard board={board} />
              </>
            }
          >
            <Facts
              facts={{
                Key: <Code>{board.key}</Code>,
                Order: ORDERS[board.order],
                "A player's value": KEEPS[board.keep],
                Periods: periodsOf(board),
                'Time zone': board.timeZone,
                Decimals: board.decimals,
                'Lowest accepted': board.min,
                'Highest accepted': board.max,
                'Scores from': scoresFrom(board),
                'Read by': board.public ? 'Anyone' : 'Signed-in players',
              }}
            />
            <DataTable
              label="Rewards"
              items={board.rewards}
              rowKey={({ period, upToRank }) => `${period} ${upToRank}`}
              columns={{
                'Reward each': ({ period }) => PERIODS[period],
                'Up to rank': ({ upToRank }) => upToRank.toLocaleString(),
                Grants: ({ grants }) => <Amounts of={grants} />,
              }}
              empty={null}
            />
          </Section>
          <Entries board={board} />
        </Stack>
      )}
    </Loaded>
  );
}
