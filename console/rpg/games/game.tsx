import { Checkbox, Code, Group } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Schemas } from '../../../client/index.ts';
import { read } from '../../app/api.ts';
import { can } from '../../app/session.ts';
import { useAddress, usePathPart } from '../../ui/address.ts';
import { Empty } from '../../ui/empty.tsx';
import { Filter } from '../../ui/filters.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Page, Section } from '../../ui/page.tsx';
import { DataTable } from '../../ui/table.tsx';
import { actingAs, isPlayTest } from '../actors.ts';
import { Play } from '../play/play.tsx';
import { Controls } from './controls.tsx';
import { GameState } from './game-state.tsx';
import { CampaignLink } from './game-table.tsx';
import { Live } from './live.tsx';

type GameProps = { readonly game: Schemas['RpgGame'] };

export function Game(): ReactNode {
  const params = { path: { id: Number(usePathPart('id')) }, header: actingAs() };
  return <Loaded read={read('/v1/rpg/games/{id}', { params })}>{(game) => <Details game={game} />}</Loaded>;
}

function Details({ game }: GameProps): ReactNode {
  const [address, change] = useAddress();
  const characters = game.users.flatMap(({ discordId, present, character }) =>
    present && character ? { discordId, label: `${character.name}, ${character.class}` } : [],
  );
  const user = characters.find(({ discordId }) => discordId === address.as)?.discordId;
  const isTester = isPlayTest(game) && user !== undefined && can('POST /v1/rpg/games/{id}/actions');
  return (
    <Page
      title={`Game ${game.id}`}
      parent={{ to: '/rpg/games', label: 'RPG games' }}
      badges={<GameState game={game} />}
      description={game.campaignId && <CampaignLink id={game.campaignId} />}
      actions={<Controls game={game} user={user} />}
    >
      <Group align="flex-end">
        {characters.length > 0 && (
          <Filter
            name="as"
            label="View as"
            options={{
              '': 'Game master',
              ...Object.fromEntries(characters.map(({ discordId, label }) => [discordId, label])),
            }}
          />
        )}
        <Group mih={36}>
          {isTester && characters.length > 1 && (
            <Checkbox
              label="After acting, switch to whoever is next"
              checked={!address.stay}
              onChange={({ currentTarget }) => change({ stay: currentTarget.checked ? null : 'true' })}
            />
          )}
          {game.state !== 'finished' && !isTester && <Live />}
        </Group>
      </Group>
      {game.campaignId ? (
        <Play game={game} user={user} followsTurn={isTester && !address.stay} />
      ) : (
        <Empty title="No map yet">The map appears when the host starts a campaign.</Empty>
      )}
      {!isPlayTest(game) && <Users game={game} />}
    </Page>
  );
}

function Users({ game: { users, hostId, campaignId, channelId } }: GameProps): ReactNode {
  return (
    <Section title="Players" description={channelId && `In the Discord channel ${channelId}.`}>
      <DataTable
        label="Players"
        items={users}
        rowKey={({ discordId }) => discordId}
        columns={{
          'Discord user': ({ discordId }) => <Code>{discordId}</Code>,
          Character: ({ character }) =>
            character ? `${character.name}, ${character.race} ${character.class}` : 'None yet',
          Status({ discordId, ready, present }) {
            if (discordId === hostId) return 'Host';
            if (campaignId) return present ? 'In the game' : 'Has left';
            return ready ? 'Ready' : 'Not ready';
          },
        }}
        empty={null}
      />
    </Section>
  );
}
