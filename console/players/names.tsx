import { Badge } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Schemas } from '../../client/index.ts';

export interface PlayerProps {
  readonly player: Schemas['Player'];
}

export interface InGameProps extends PlayerProps {
  readonly game: Schemas['Game'];
}

export function nameOf({ id, username }: Schemas['Player']): string {
  return username ?? `Player ${id}`;
}

export const STATES = { active: 'Active', inactive: 'Inactive', banned: 'Banned' };
const COLOURS = { active: 'teal', inactive: 'gray', banned: 'red' };

export function StateBadge({ player: { state, erasedAt } }: PlayerProps): ReactNode {
  return erasedAt ? (
    <Badge color="gray">Erased</Badge>
  ) : (
    <Badge color={COLOURS[state]}>{STATES[state]}</Badge>
  );
}
