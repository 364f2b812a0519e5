import { Text } from '@mantine/core';
import { useDocumentVisibility, useIdle } from '@mantine/hooks';
import { type ReactNode, useEffect } from 'react';
import { queryClient, refresh } from '../../app/api.ts';

const EVERY_SECONDS = 5;
const IDLE_MINUTES = 2;

/** Reads the screen again while somebody is at it, and then stops, so that the database can sleep. */
export function Live(): ReactNode {
  // Without `scroll`, which a page that changes can cause by itself.
  const isIdle = useIdle(IDLE_MINUTES * 60_000, {
    initialState: false,
    events: ['keydown', 'pointerdown', 'pointermove', 'wheel'],
  });
  const isLive = useDocumentVisibility() === 'visible' && !isIdle;
  useEffect(() => {
    if (!isLive) return;
    const timer = setInterval(() => queryClient.isFetching() || refresh(), EVERY_SECONDS * 1000);
    return () => clearInterval(timer);
  }, [isLive]);
  return (
    <Text role="status" c={isLive ? 'dimmed' : 'orange'} fw={isLive ? undefined : 600}>
      {isLive
        ? `Updating every ${EVERY_SECONDS} seconds`
        : 'Updates have paused, so that the database can sleep. Touch the page or press a key to go on.'}
    </Text>
  );
}
