import { Group, Loader, Paper, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { delays } from './send.ts';
import { useStore } from './store.ts';

const WORDS = {
  waking: 'Waking the database. This takes about 15 seconds.',
  unreachable: 'The server cannot be reached. Trying again.',
};

export function Waking(): ReactNode {
  const [delay] = useStore(delays).values();
  return (
    <div role="status" className="waking">
      {delay && (
        <Paper withBorder shadow="md" px="md" py="xs">
          <Group gap="sm" wrap="nowrap">
            <Loader size="xs" />
            <Text size="sm">{WORDS[delay]}</Text>
          </Group>
        </Paper>
      )}
    </div>
  );
}
