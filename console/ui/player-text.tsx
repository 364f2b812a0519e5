import { Text } from '@mantine/core';
import type { ReactNode } from 'react';

interface Props {
  readonly children: string | null | undefined;
  /** Cuts it short, in a list. */
  readonly lines?: number;
}

/** Free text, in a block of its own: neither a right-to-left override nor a pile of accents reaches its neighbours. */
export function PlayerText({ children, lines }: Props): ReactNode {
  if (!children) return null;
  return (
    <Text
      inherit
      lineClamp={lines}
      style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere', overflow: 'hidden' }}
    >
      <bdi>{children}</bdi>
    </Text>
  );
}
