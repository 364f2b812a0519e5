import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { Schemas } from '../../../client/index.ts';
import { read } from '../../app/api.ts';
import { TextLink } from '../../ui/links.tsx';
import { PagedTable } from '../../ui/table.tsx';
import { Time } from '../../ui/time.tsx';
import { actingAs } from '../actors.ts';
import { ALL_CAMPAIGNS } from '../campaigns/all-campaigns.ts';
import { GameState } from './game-state.tsx';

interface Props {
  readonly filter: {
    readonly state?: Schemas['RpgGame']['state'];
    readonly campaignId?: number;
    readonly channelId?: string;
  };
  /** Only the games of this Discord user. */
  readonly user?: string;
  readonly empty: ReactNode;
}

export function GameTable({ filter, user, empty }: Props): ReactNode {
  return (
    <PagedTable
      label="RPG games"
      read={(page) =>
        read('/v1/rpg/games', { params: { header: actingAs(user), query: { ...page, ...filter } } })
      }
      rowKey={({ id }) => id}
      columns={{
        Game: ({ id }) => <TextLink to={`/rpg/games/${id}`}>Game {id}</TextLink>,
        State: (game) => <GameState game={game} />,
        Campaign: ({ campaignId }) => <CampaignLink id={campaignId} />,
        Party: ({ users }) =>
          users.flatMap(({ character }) => character?.name ?? []).join(', ') || `${users.length} waiting`,
        Round: { align: 'right', cell: ({ round }) => round || '—' },
        Opened: ({ createdAt }) => <Time value={createdAt} />,
      }}
      empty={empty}
    />
  );
}

export function CampaignLink({ id }: { readonly id: number | null }): ReactNode {
  const name = useQuery(ALL_CAMPAIGNS).data?.find((campaign) => campaign.id === id)?.name;
  return id ? <TextLink to={`/rpg/campaigns/${id}`}>{name ?? `Campaign ${id}`}</TextLink> : 'Not chosen yet';
}
