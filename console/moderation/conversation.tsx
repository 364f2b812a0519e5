import { Badge, Box, Button, Group, Paper, Text } from '@mantine/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { Schemas } from '../../client/index.ts';
import { call, read } from '../app/api.ts';
import { useAddress } from '../ui/address.ts';
import { ConfirmButton } from '../ui/dialogs.tsx';
import { PlayerLink } from '../ui/links.tsx';
import { None } from '../ui/listing.tsx';
import { Answered } from '../ui/loaded.tsx';
import { Section } from '../ui/page.tsx';
import { PlayerText } from '../ui/player-text.tsx';
import { Time } from '../ui/time.tsx';

const EACH_SIDE = 5;
const SHOWN = 2 * EACH_SIDE + 1;

interface Props {
  readonly id: number;
  readonly report: Schemas['Report'];
}

/** The messages around the reported one, or the last ones if the report names none. */
export function Conversation({ id, report }: Props): ReactNode {
  const [address, change] = useAddress();
  const conversation = useQuery(read('/v1/conversations/{id}', { params: { path: { id } } }));
  const middle = report.messageNumber ?? (conversation.data?.lastMessage?.number ?? 0) - EACH_SIDE;
  const first = Math.max(1, Number(address.from) || middle - EACH_SIDE);
  const messages = useQuery({
    ...read('/v1/conversations/{id}/messages', {
      params: { path: { id }, query: { after: first - 1, limit: SHOWN } },
    }),
    enabled: !conversation.isPending,
    placeholderData: keepPreviousData,
  });
  const showFrom = (number: number): unknown => change({ from: String(Math.max(1, number)) });
  const isEvidenceShown = messages.data?.items.some(({ number }) => number === report.messageNumber);
  return (
    <Section
      title="Conversation"
      description={<PlayerText>{conversation.data?.name}</PlayerText>}
      actions={
        <>
          <Button variant="default" size="xs" disabled={first === 1} onClick={() => showFrom(first - SHOWN)}>
            Show earlier
          </Button>
          <Button
            variant="default"
            size="xs"
            disabled={!messages.data?.nextCursor}
            onClick={() => showFrom(first + SHOWN)}
          >
            Show later
          </Button>
        </>
      }
    >
      {report.evidence && !messages.isPending && !isEvidenceShown && (
        <Paper withBorder p="sm">
          <Text c="dimmed">The message, as it was reported</Text>
          <PlayerText>{report.evidence}</PlayerText>
        </Paper>
      )}
      <Answered query={messages}>
        {({ items }) =>
          items.length === 0 ? (
            <None>There are no messages here.</None>
          ) : (
            <Paper component="ol" aria-label="Messages" withBorder m={0} px={0} py={4}>
              {items.map((message) => (
                <Message key={message.number} id={id} report={report} message={message} />
              ))}
            </Paper>
          )
        }
      </Answered>
    </Section>
  );
}

function Message({ id, report, message }: Props & { readonly message: Schemas['Message'] }): ReactNode {
  const { number, senderId, sentAt, deletedAt } = message;
  // The conversation names only those who are still in it.
  const { data: sender } = useQuery({
    ...read('/v1/players/{id}', { params: { path: { id: senderId ?? 0 } } }),
    enabled: senderId !== null,
  });
  const isReported = number === report.messageNumber;
  const text = message.text ?? (isReported ? report.evidence : null);
  return (
    <Box
      component="li"
      display="block"
      px="md"
      py={6}
      aria-current={isReported}
      style={{ borderLeft: `3px solid ${isReported ? 'var(--mantine-color-red-filled)' : 'transparent'}` }}
    >
      <Group gap="xs">
        <Text fw={600}>
          <PlayerLink id={senderId} username={sender?.username} />
        </Text>
        <Text c="dimmed" size="xs">
          <Time value={sentAt} />
        </Text>
        {isReported && <Badge color="red">Reported</Badge>}
        {deletedAt && <Badge color="gray">Deleted</Badge>}
        {!deletedAt && senderId === report.playerId && (
          <Box ml="auto">
            <ConfirmButton
              label="Delete"
              about={`message ${number}`}
              look="row"
              needs="DELETE /v1/conversations/{id}/messages/{number}"
              action={() =>
                call('DELETE', '/v1/conversations/{id}/messages/{number}', {
                  params: { path: { id, number } },
                })
              }
              done="Message deleted"
            >
              <Paper withBorder p="xs" mb="sm">
                <PlayerText lines={4}>{text}</PlayerText>
              </Paper>
              Players will no longer see it. Staff can read it for 30 more days.
            </ConfirmButton>
          </Box>
        )}
      </Group>
      {text === null ? <None>Its text is no longer kept.</None> : <PlayerText>{text}</PlayerText>}
    </Box>
  );
}
