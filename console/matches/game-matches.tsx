import { Group, Stack } from '@mantine/core';
import { IconSwords } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { read } from '../app/api.ts';
import { oneOf, useAddress, usePathPart } from '../ui/address.ts';
import { Empty } from '../ui/empty.tsx';
import { DateFilter, Filter } from '../ui/filters.tsx';
import { PlayerPicker } from '../ui/pickers.tsx';
import { MATCH_STATES, MatchTable } from './match-table.tsx';

export function GameMatches(): ReactNode {
  const reference = usePathPart('reference');
  const [address, change] = useAddress();
  const id = Number(address.player) || undefined;
  const filter = {
    state: oneOf(['to_be_started', 'waiting_for_players', 'in_progress', 'finished'], address.state),
    disputed: address.state === 'disputed' ? 'true' : undefined,
    from: address.from,
    to: address.to,
  };
  return (
    <Stack>
      <Group align="flex-end" gap="sm">
        <Filter name="state" label="State" options={{ '': 'Any', ...MATCH_STATES, disputed: 'Disputed' }} />
        <PlayerPicker value={id} onChange={(player) => change({ player: player?.toString() })} />
        <DateFilter name="from" label="From (UTC)" />
        <DateFilter name="to" label="To (UTC)" />
      </Group>
      <MatchTable
        isOfOneGame
        read={(page) =>
          id
            ? read('/v1/players/{id}/matches', {
                params: { path: { id }, query: { ...page, ...filter, game: reference } },
              })
            : read('/v1/games/{reference}/matches', {
                params: { path: { reference }, query: { ...page, ...filter } },
              })
        }
        empty={
          id || Object.values(filter).some(Boolean) ? (
            <Empty icon={IconSwords} title="No match fits these filters" />
          ) : (
            <Empty icon={IconSwords} title="No matches yet">
              They appear when your server records one, or when the queue pairs players.
            </Empty>
          )
        }
      />
    </Stack>
  );
}
