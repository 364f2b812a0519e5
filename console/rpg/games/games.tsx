import { Group } from '@mantine/core';
import { IconSwords } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { oneOf, useAddress } from '../../ui/address.ts';
import { Empty } from '../../ui/empty.tsx';
import { Filter, SearchBox } from '../../ui/filters.tsx';
import { Page } from '../../ui/page.tsx';
import { TEST_HOST } from '../actors.ts';
import { STATES } from './game-state.tsx';
import { GameTable } from './game-table.tsx';
import { StartPlayTest } from './start-play-test.tsx';

export function Games(): ReactNode {
  const [address] = useAddress();
  const state = oneOf(['lobby', 'starting', 'active', 'inactive', 'finished'], address.state);
  const [channelId, user] = [address.channel, address.user].map((typed) => idIn(typed ?? ''));
  const mistake = (typed?: string, id?: string): string | undefined =>
    typed?.trim() && !id ? 'A Discord id is a number of up to 19 digits' : undefined;
  const onlyTests = address.kind === 'tests';
  return (
    <Page
      title="RPG games"
      description="Open one to watch it as the game master, or to see it as one of its characters."
      actions={<StartPlayTest label="Start play-test" look="primary" />}
    >
      <Group align="flex-start">
        <Filter name="state" label="State" options={{ '': 'Any', ...STATES }} />
        <Filter name="kind" label="Show" options={{ '': 'All games', tests: 'Play-tests' }} />
        <SearchBox name="channel" label="Discord channel id" error={mistake(address.channel, channelId)} />
        <SearchBox
          name="user"
          label="Discord user id"
          error={mistake(address.user, user)}
          disabled={onlyTests}
        />
      </Group>
      <GameTable
        filter={{ state, channelId }}
        user={onlyTests ? TEST_HOST : user}
        empty={
          state || channelId || user || onlyTests ? (
            <Empty title="No game matches these filters" />
          ) : (
            <Empty icon={IconSwords} title="No RPG games yet">
              Players open them in Discord. To try a campaign alone, an admin can start a play-test.
            </Empty>
          )
        }
      />
    </Page>
  );
}

/** From an id, or from a mention or link that was copied out of Discord. */
function idIn(text: string): string | undefined {
  return /(?:^|[#@!/])([1-9]\d{0,18})>?$/.exec(text.trim())?.[1];
}
