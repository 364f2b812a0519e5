import { Code } from '@mantine/core';
import { IconTrophy } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { read } from '../app/api.ts';
import { usePathPart } from '../ui/address.ts';
import { Empty } from '../ui/empty.tsx';
import { TextLink } from '../ui/links.tsx';
import { Section } from '../ui/page.tsx';
import { PagedTable } from '../ui/table.tsx';
import { BoardForm, DeleteBoard } from './board-form.tsx';
import { KEEPS, ORDERS, periodsOf, scoresFrom } from './board-words.ts';

export function Boards(): ReactNode {
  const reference = usePathPart('reference');
  return (
    <Section
      title="Boards"
      description="Leaderboards. Open one to see its entries and rewards."
      actions={<BoardForm />}
    >
      <PagedTable
        label="Boards"
        read={(query) => read('/v1/games/{reference}/boards', { params: { path: { reference }, query } })}
        rowKey={({ key }) => key}
        columns={{
          Name: ({ name, key }) => <TextLink to={`/games/${reference}/boards/${key}`}>{name}</TextLink>,
          Key: ({ key }) => <Code>{key}</Code>,
          Ranks: ({ keep, order }) => `${KEEPS[keep]}, ${ORDERS[order].toLowerCase()}`,
          Periods: (board) => periodsOf(board),
          'Scores from': (board) => scoresFrom(board),
        }}
        actions={(board) => (
          <>
            <BoardForm board={board} />
            <DeleteBoard board={board} look="row" />
          </>
        )}
        empty={
          <Empty icon={IconTrophy} title="No boards yet" action={<BoardForm />}>
            Create one to rank high scores or lap times, for all time or afresh each day, week, month or
            season.
          </Empty>
        }
      />
    </Section>
  );
}
