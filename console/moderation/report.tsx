import { Paper, Stack, Text, Textarea } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useNavigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import type { Schemas } from '../../client/index.ts';
import { call, read } from '../app/api.ts';
import { GameName, MatchLink } from '../matches/match-table.tsx';
import { nameOf } from '../players/names.tsx';
import { usePathPart } from '../ui/address.ts';
import { Form } from '../ui/form.tsx';
import { PlayerLink } from '../ui/links.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { Facts, Page, Section } from '../ui/page.tsx';
import { ALL_GAMES } from '../ui/pickers.tsx';
import { PlayerText } from '../ui/player-text.tsx';
import { Time } from '../ui/time.tsx';
import { Conversation } from './conversation.tsx';
import { RemoveResults } from './remove-results.tsx';
import { ReportState, ReportTable } from './reports.tsx';
import { RunningSanctions, SanctionButtons, SanctionHistory } from './sanctions.tsx';

interface Props {
  readonly report: Schemas['Report'];
}

export function ReportPage(): ReactNode {
  const path = { id: Number(usePathPart('id')) };
  return (
    <Loaded read={read('/v1/reports/{id}', { params: { path } })}>
      {(report) => <Report report={report} />}
    </Loaded>
  );
}

function Report({ report }: Props): ReactNode {
  const { id, playerId, match, conversationId, closedAt } = report;
  const { data: player } = useQuery(read('/v1/players/{id}', { params: { path: { id: playerId } } }));
  const game = useQuery(ALL_GAMES).data?.find(({ reference }) => reference === report.game);
  return (
    <Page
      title={`Report ${id}`}
      parent={{ to: '/reports', label: 'Reports' }}
      badges={<ReportState state={report.state} />}
      actions={
        player &&
        !player.erasedAt && (
          <>
            <SanctionButtons player={player} />
            {game && <RemoveResults player={player} game={game} />}
          </>
        )
      }
    >
      {player && <RunningSanctions player={player} />}
      <Paper withBorder p="md">
        <Stack>
          <Facts
            facts={{
              About: <PlayerLink id={playerId} username={report.username} />,
              By: <PlayerLink id={report.reporterId} username={report.reporterUsername} />,
              Made: <Time value={report.createdAt} />,
              Closed: closedAt && <Time value={closedAt} />,
              Game: report.game && <GameName reference={report.game} />,
              Match: report.game && match && <MatchLink game={report.game} number={match} />,
            }}
          />
          <div>
            <Text c="dimmed" size="xs">
              Reason
            </Text>
            <PlayerText>{report.reason}</PlayerText>
          </div>
        </Stack>
      </Paper>
      {conversationId && <Conversation id={conversationId} report={report} />}
      <Decision key={report.state} report={report} />
      {player && (
        <>
          <SanctionHistory player={player} />
          <Section title={`All reports about ${nameOf(player)}`}>
            <ReportTable name="reports" limit={5} filter={{ playerId }} empty={null} />
          </Section>
        </>
      )}
    </Page>
  );
}

/** The open report below this one in the list, or else the one at its top. */
async function addressAfter(id: number): Promise<string> {
  const { items } = await call('GET', '/v1/reports', { params: { query: { state: 'open', limit: 100 } } });
  const next = items.find((other) => other.id < id) ?? items[0];
  return next ? `/reports/${next.id}` : '/reports';
}

function Decision({ report: { id, state, note } }: Props): ReactNode {
  const navigate = useNavigate();
  const isOpen = state === 'open';
  return (
    <Form
      initial={{ note: note ?? '' }}
      submitLabel={isOpen ? 'Close and go to next' : 'Reopen'}
      needs="PUT /v1/reports/{id}/state"
      submit={({ note }) =>
        call('PUT', '/v1/reports/{id}/state', {
          params: { path: { id } },
          body: { state: isOpen ? 'closed' : 'open', note },
        })
      }
      done={`Report ${id} ${isOpen ? 'closed' : 'reopened'}`}
      onDone={async () => isOpen && navigate({ to: await addressAfter(id) })}
    >
      {(form) => (
        <Textarea
          label="Note"
          description="What you decided. No player reads it."
          rows={2}
          {...form.getInputProps('note')}
        />
      )}
    </Form>
  );
}
