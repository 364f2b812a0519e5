import { Paper, SimpleGrid } from '@mantine/core';
import type { ReactNode } from 'react';
import { read } from '../app/api.ts';
import { can } from '../app/session.ts';
import { MatchTable } from '../matches/match-table.tsx';
import { AuditTable } from '../moderation/audit.tsx';
import { ReportTable } from '../moderation/reports.tsx';
import { RunningSanctions, SanctionButtons, SanctionHistory } from '../moderation/sanctions.tsx';
import { usePathPart } from '../ui/address.ts';
import { None } from '../ui/listing.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { Contents, Facts, Page, Section } from '../ui/page.tsx';
import { PlayerText } from '../ui/player-text.tsx';
import { Time } from '../ui/time.tsx';
import { EditPlayer, ErasePlayer, ExportPlayer, ResetPassword } from './account-actions.tsx';
import { Friends, Identities, Purchases, Sessions } from './account-lists.tsx';
import { PlayerGames } from './games.tsx';
import { nameOf, type PlayerProps, StateBadge } from './names.tsx';

export function PlayerPage(): ReactNode {
  const path = { id: Number(usePathPart('id')) };
  return (
    <Loaded read={read('/v1/players/{id}', { params: { path } })}>
      {(player) => <Player player={player} />}
    </Loaded>
  );
}

function Player({ player }: PlayerProps): ReactNode {
  const { id, erasedAt } = player;
  return (
    <Page
      title={nameOf(player)}
      parent={{ to: '/players', label: 'Players' }}
      description={!erasedAt && <PlayerText>{player.email ?? 'No email'}</PlayerText>}
      badges={<StateBadge player={player} />}
      actions={
        !erasedAt && (
          <>
            <EditPlayer player={player} />
            <ResetPassword player={player} />
            <ExportPlayer player={player} />
            <SanctionButtons player={player} />
            <ErasePlayer player={player} />
          </>
        )
      }
    >
      <RunningSanctions player={player} />
      <Paper withBorder p="md">
        <Facts
          facts={{
            Id: id,
            'Display name': player.displayName && <PlayerText>{player.displayName}</PlayerText>,
            Region: player.region,
            Joined: <Time value={player.createdAt} />,
            Erased: erasedAt && <Time value={erasedAt} />,
          }}
        />
      </Paper>
      <Contents
        sections={{
          games: 'Games',
          matches: 'Matches',
          purchases: 'Purchases',
          sanctions: 'Bans and mutes',
          reports: 'Reports',
          ...(can('GET /v1/audit') && { audit: 'Changes by staff' }),
        }}
      />
      {!erasedAt && (
        <SimpleGrid cols={{ base: 1, lg: 2 }} spacing="lg">
          <Identities player={player} />
          <Sessions player={player} />
        </SimpleGrid>
      )}
      <PlayerGames player={player} />
      <Section title="Matches" anchor="matches">
        <MatchTable
          name="matches"
          limit={5}
          read={(query) => read('/v1/players/{id}/matches', { params: { path: { id }, query } })}
          empty={<None>They have played no match.</None>}
        />
      </Section>
      <SimpleGrid cols={{ base: 1, lg: 2 }} spacing="lg">
        <Purchases player={player} />
        {!erasedAt && <Friends player={player} />}
      </SimpleGrid>
      <SanctionHistory player={player} />
      <Section title="Reports about them" anchor="reports">
        <ReportTable
          name="about"
          limit={5}
          filter={{ playerId: id }}
          empty={<None>Nobody has reported them.</None>}
        />
      </Section>
      <Section title="Reports by them">
        <ReportTable
          name="by"
          limit={5}
          filter={{ reporterId: id }}
          empty={<None>They have reported nobody.</None>}
        />
      </Section>
      {can('GET /v1/audit') && (
        <Section title="Changes by staff" anchor="audit">
          <AuditTable
            name="audit"
            limit={5}
            filter={{ playerId: id }}
            empty={<None>Staff have changed nothing.</None>}
          />
        </Section>
      )}
    </Page>
  );
}
