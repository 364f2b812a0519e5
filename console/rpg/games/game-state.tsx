import { Badge, Group } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Schemas } from '../../../client/index.ts';
import { isPlayTest } from '../actors.ts';

export const STATES = {
  lobby: 'In the lobby',
  starting: 'Making characters',
  active: 'Playing',
  inactive: 'Paused',
  finished: 'Finished',
};
const ENDINGS = { victory: 'Won', defeat: 'Lost', stopped: 'Stopped' };

export function GameState({ game }: { readonly game: Schemas['RpgGame'] }): ReactNode {
  const { state, ending } = game;
  return (
    <Group gap={4} display="inline-flex">
      <Badge color={state === 'active' ? 'teal' : 'gray'}>{ending ? ENDINGS[ending] : STATES[state]}</Badge>
      {isPlayTest(game) && <Badge color="grape">Play-test</Badge>}
    </Group>
  );
}
