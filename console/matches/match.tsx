import { Badge, Code, Paper } from '@mantine/core';
import type { ReactNode } from 'react';
import { call, read } from '../app/api.ts';
import { usePathPart } from '../ui/address.ts';
import { ConfirmButton } from '../ui/dialogs.tsx';
import { PlayerLink } from '../ui/links.tsx';
import { Listing, None } from '../ui/listing.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { Facts, Page, Section } from '../ui/page.tsx';
import { DataTable } from '../ui/table.tsx';
import { Time } from '../ui/time.tsx';
import { Claims, Seated, SettleMatch } from './dispute.tsx';
import { awaitsDecision, type Match, MatchState, useGameName } from './match-table.tsx';

const ENDINGS = {
  agreement: 'Agreement',
  resignation: 'A resignation',
  deadline: 'A missed deadline',
  key: 'Staff or a server',
};

export function MatchPage(): ReactNode {
  const path = { reference: usePathPart('reference'), number: Number(usePathPart('number')) };
  return (
    <Loaded read={read('/v1/games/{reference}/matches/{number}', { params: { path } })}>
      {(match) => <MatchDetails match={match} />}
    </Loaded>
  );
}

function MatchDetails({ match }: { readonly match: Match }): ReactNode {
  const { game, number, players, turn, startedAt, endedAt, disputedAt, voidedAt, endedBy } = match;
  const gameName = useGameName(game);
  const path = { reference: game, number };
  return (
    <Page
      title={`Match ${number}`}
      parent={{ to: `/games/${game}/matches`, label: gameName }}
      badges={<MatchState match={match} />}
      actions={
        <>
          {awaitsDecision(match) && <SettleMatch match={match} />}
          {!voidedAt && (
            <ConfirmButton
              label="Void"
              about={`match ${number} of ${gameName}`}
              needs="DELETE /v1/games/{reference}/matches/{number}"
              action={() => call('DELETE', '/v1/games/{reference}/matches/{number}', { params: { path } })}
              done="Match voided"
            >
              Its scores will count for none of its players. This cannot be undone.
            </ConfirmButton>
          )}
        </>
      }
    >
      <Paper withBorder p="md">
        <Facts
          facts={{
            Kind: `${match.kind === 'single' ? 'Single' : 'Multiplayer'}${match.private ? ', private' : ''}`,
            Mode: match.mode,
            Difficulty: match.difficulty,
            Region: match.region,
            Created: <Time value={match.createdAt} />,
            Started: startedAt && <Time value={startedAt} />,
            Disputed: disputedAt && <Time value={disputedAt} />,
            Ended: endedAt && <Time value={endedAt} />,
            'Ended by': endedBy && ENDINGS[endedBy],
            Voided: voidedAt && <Time value={voidedAt} />,
            'To move': turn && <Seated match={match} id={turn.playerId} />,
            Deadline: turn?.deadline && <Time value={turn.deadline} />,
            Connection: match.connection,
          }}
        />
      </Paper>
      {(disputedAt || players.some(({ reported }) => reported)) && <Claims match={match} />}
      <Section title="Players">
        <DataTable<Match['players'][number]>
          label="Players"
          items={players}
          rowKey={({ playerId }) => playerId}
          columns={{
            Player: ({ playerId, username, forfeited }) => (
              <>
                <PlayerLink id={playerId} username={username} />{' '}
                {forfeited && <Badge color="gray">Forfeited</Badge>}
              </>
            ),
            ...(players.some(({ team }) => team) && { Team: ({ team }) => team }),
            Score: { align: 'right', cell: ({ score }) => score?.toLocaleString() ?? '—' },
          }}
          empty={<None>Nobody has joined yet.</None>}
        />
      </Section>
      {(turn || disputedAt || endedBy) && (
        <Listing
          label="Turns"
          name="turns"
          limit={25}
          read={(query) => read('/v1/games/{reference}/matches/{number}/turns', { params: { path, query } })}
          rowKey={(taken) => taken.number}
          columns={{
            Turn: (taken) => taken.number,
            Player: ({ playerId }) => <Seated match={match} id={playerId} />,
            Data: ({ data }) => <Code>{JSON.stringify(data)}</Code>,
            Taken: ({ takenAt }) => <Time value={takenAt} />,
          }}
          none="No turn has been taken."
        />
      )}
    </Page>
  );
}
