import { Group, Paper, Stack, Text, Title } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { read, readAll } from '../app/api.ts';
import { RemoveResults } from '../moderation/remove-results.tsx';
import { useAddress } from '../ui/address.ts';
import { TextLink } from '../ui/links.tsx';
import { None } from '../ui/listing.tsx';
import { Section } from '../ui/page.tsx';
import { ALL_GAMES, GamePicker } from '../ui/pickers.tsx';
import { Paged } from '../ui/table.tsx';
import { Balances, CorrectBalance, Ledger } from './balances.tsx';
import type { InGameProps, PlayerProps } from './names.tsx';
import { Badges, BoardEntries } from './results.tsx';
import { Saves, UploadSave } from './saves.tsx';

/** The games in which the player has something, or any one game that is picked. */
export function PlayerGames({ player }: PlayerProps): ReactNode {
  const [address, change] = useAddress();
  const picked = useQuery(ALL_GAMES).data?.find(({ reference }) => reference === address.game);
  return (
    <Section
      title="Games"
      anchor="games"
      actions={
        <GamePicker
          label={undefined}
          aria-label="Game"
          placeholder="All their games"
          clearable
          clearButtonProps={{ 'aria-label': 'Show all their games' }}
          value={address.game}
          onChange={(game) => change({ game })}
        />
      }
    >
      {picked ? (
        <InGame key={picked.reference} player={player} game={picked} />
      ) : (
        <Paged
          name="games"
          limit={5}
          read={(page) => read('/v1/games', { params: { query: { ...page, playerId: player.id } } })}
        >
          {(games) =>
            games.length === 0 ? (
              <None>They have nothing in any game. Pick one to give them a balance or a save.</None>
            ) : (
              games.map((game) => <InGame key={game.reference} player={player} game={game} />)
            )
          }
        </Paged>
      )}
    </Section>
  );
}

function InGame(props: InGameProps): ReactNode {
  const { player, game } = props;
  return (
    <Paper component="section" aria-label={game.name} withBorder p="md">
      <Stack gap="sm">
        <Group justify="space-between" gap="xs">
          <div>
            <Title order={3}>
              <TextLink to={`/games/${game.reference}`}>{game.name}</TextLink>
            </Title>
            <Totals {...props} />
          </div>
          {!player.erasedAt && (
            <Group gap={4}>
              <CorrectBalance {...props} />
              <UploadSave {...props} />
              <RemoveResults {...props} look="row" />
            </Group>
          )}
        </Group>
        <Balances {...props} />
        <Ledger {...props} />
        <Saves {...props} />
        <BoardEntries {...props} />
        <Badges {...props} />
      </Stack>
    </Paper>
  );
}

function Totals({ player: { id }, game }: InGameProps): ReactNode {
  const { data } = useQuery(
    readAll((query) => read('/v1/players/{id}/games', { params: { path: { id }, query } })),
  );
  const totals = data?.find((each) => each.game === game.reference);
  if (!totals) return null;
  const figures = {
    Matches: totals.matches,
    Points: totals.points,
    Best: totals.best,
    Rating: totals.rating,
  };
  return (
    <Text c="dimmed">
      {Object.entries(figures)
        .flatMap(([name, value]) => (value === null ? [] : `${name} ${value.toLocaleString()}`))
        .join(' · ')}
    </Text>
  );
}
