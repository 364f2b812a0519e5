import { IconGavel } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { read } from '../app/api.ts';
import { MatchTable } from '../matches/match-table.tsx';
import { Empty } from '../ui/empty.tsx';
import { Page } from '../ui/page.tsx';

export function Disputes(): ReactNode {
  return (
    <Page
      title="Disputes"
      description="Matches of every game whose players disagree, oldest first. None counts until you settle it."
    >
      <MatchTable
        read={(query) => read('/v1/disputes', { params: { query } })}
        empty={
          <Empty icon={IconGavel} title="No disputes">
            When the sides of a match report different results, it waits for you here.
          </Empty>
        }
      />
    </Page>
  );
}
