import { Paper, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { read } from '../../app/api.ts';
import { Empty } from '../../ui/empty.tsx';
import { Section } from '../../ui/page.tsx';
import { Paged } from '../../ui/table.tsx';
import { formatTime } from '../../ui/time.tsx';
import { actingAs } from '../actors.ts';

export function Log({ gameId, user }: { readonly gameId: number; readonly user?: string }): ReactNode {
  const params = { path: { id: gameId }, header: actingAs(user) };
  return (
    <Section
      title="Log"
      description={`${user ? 'What this character witnessed' : 'All that happened'}, newest first.`}
    >
      <Paged limit={15} read={(query) => read('/v1/rpg/games/{id}/log', { params: { ...params, query } })}>
        {(entries) =>
          entries.length === 0 ? (
            <Empty title="Nothing has happened yet" />
          ) : (
            <Paper component="ol" withBorder className="rpg-list">
              {entries.map(({ id, happening: { type, text }, createdAt }) => (
                <Text
                  component="li"
                  key={id}
                  title={formatTime(createdAt)}
                  c={type.startsWith('turn_') ? 'dimmed' : undefined}
                >
                  {text}
                </Text>
              ))}
            </Paper>
          )
        }
      </Paged>
    </Section>
  );
}
