import { Badge } from '@mantine/core';
import { Outlet } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { read } from '../app/api.ts';
import { usePathPart } from '../ui/address.ts';
import { LinkTabs } from '../ui/links.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { Page } from '../ui/page.tsx';
import { GAME_TABS } from './screens.ts';

export function Game(): ReactNode {
  const reference = usePathPart('reference');
  const tabs = GAME_TABS.flatMap(({ path, label, needs }) =>
    label ? [{ to: `/games/${reference}${path === '/' ? '' : path}`, label, needs }] : [],
  );
  return (
    <Loaded read={read('/v1/games/{reference}', { params: { path: { reference } } })}>
      {(game) => (
        <Page
          title={game.name}
          parent={{ to: '/games', label: 'Games' }}
          badges={<Badge color="gray">{game.reference}</Badge>}
        >
          <LinkTabs label="Game" tabs={tabs} />
          <Outlet />
        </Page>
      )}
    </Loaded>
  );
}
