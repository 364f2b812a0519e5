import { Badge, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ComponentProps, ReactNode } from 'react';
import type { Schemas } from '../../client/index.ts';
import { PlayerLink, TextLink } from '../ui/links.tsx';
import { ALL_GAMES } from '../ui/pickers.tsx';
import { PagedTable } from '../ui/table.tsx';
import { Time } from '../ui/time.tsx';

export type Match = Schemas['Match'];

export const MATCH_STATES = {
  to_be_started: 'Not started',
  waiting_for_players: 'Waiting for players',
  in_progress: 'In progress',
  finished: 'Finished',
};
const PLAYERS_SHOWN = 4;

export function awaitsDecision({ disputedAt, voidedAt, state }: Match): boolean {
  return disputedAt !== null && voidedAt === null && state !== 'finished';
}

export function MatchState({ match }: { readonly match: Match }): ReactNode {
  if (match.voidedAt) return <Badge color="gray">Void</Badge>;
  if (awaitsDecision(match)) return <Badge color="red">Disputed</Badge>;
  return <Badge color={match.state === 'finished' ? 'teal' : 'blue'}>{MATCH_STATES[match.state]}</Badge>;
}

export function useGameName(reference: string): string {
  const { data: games } = useQuery(ALL_GAMES);
  return games?.find((game) => game.reference.toUpperCase() === reference.toUpperCase())?.name ?? reference;
}

export function GameName({ reference }: { readonly reference: string }): ReactNode {
  return useGameName(reference);
}

export function MatchLink({ game, number }: Pick<Match, 'game' | 'number'>): ReactNode {
  return <TextLink to={`/games/${game}/matches/${number}`}>Match&nbsp;{number}</TextLink>;
}

type Props = Pick<ComponentProps<typeof PagedTable<Match>>, 'read' | 'name' | 'limit' | 'empty'>;

export function MatchTable({ isOfOneGame, ...table }: Props & { readonly isOfOneGame?: boolean }): ReactNode {
  return (
    <PagedTable
      {...table}
      label="Matches"
      rowKey={({ game, number }) => `${game} ${number}`}
      columns={{
        Match: ({ game, number }) => <MatchLink game={game} number={number} />,
        ...(!isOfOneGame && { Game: ({ game }: Match) => <GameName reference={game} /> }),
        Players: ({ players }) => (
          <>
            {players.slice(0, PLAYERS_SHOWN).map(({ playerId, username, score }) => (
              <div key={playerId}>
                <PlayerLink id={playerId} username={username} />
                {score !== null && (
                  <Text span inherit c="dimmed" ml="xs">
                    {score.toLocaleString()}
                  </Text>
                )}
              </div>
            ))}
            {players.length > PLAYERS_SHOWN && `and ${players.length - PLAYERS_SHOWN} more`}
          </>
        ),
        Region: ({ region }) => region,
        State: (match) => <MatchState match={match} />,
        When: ({ endedAt, startedAt, createdAt }) => <Time value={endedAt ?? startedAt ?? createdAt} />,
      }}
    />
  );
}
