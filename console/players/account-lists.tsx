import type { ReactNode } from 'react';
import { read } from '../app/api.ts';
import { GameName } from '../matches/match-table.tsx';
import { PlayerLink } from '../ui/links.tsx';
import { Listing } from '../ui/listing.tsx';
import { PlayerText } from '../ui/player-text.tsx';
import { Time } from '../ui/time.tsx';
import type { PlayerProps } from './names.tsx';

export function Identities({ player: { id } }: PlayerProps): ReactNode {
  return (
    <Listing
      label="Identities"
      name="identities"
      read={(query) => read('/v1/players/{id}/identities', { params: { path: { id }, query } })}
      rowKey={({ provider }) => provider}
      columns={{
        Provider: ({ provider }) => provider,
        Subject: ({ subject }) => <PlayerText>{subject ?? 'A device'}</PlayerText>,
        Linked: ({ linkedAt }) => <Time value={linkedAt} />,
      }}
      none="No provider is linked."
    />
  );
}

export function Sessions({ player: { id } }: PlayerProps): ReactNode {
  return (
    <Listing
      label="Sessions"
      name="sessions"
      read={(query) => read('/v1/players/{id}/sessions', { params: { path: { id }, query } })}
      rowKey={(session) => session.id}
      columns={{
        Session: (session) => `Session ${session.id}`,
        'Ends if unused': ({ expiresAt }) => <Time value={expiresAt} />,
      }}
      none="They are signed in nowhere."
    />
  );
}

export function Purchases({ player: { id } }: PlayerProps): ReactNode {
  return (
    <Listing
      label="Purchases"
      name="purchases"
      read={(query) => read('/v1/players/{id}/purchases', { params: { path: { id }, query } })}
      rowKey={(purchase) => purchase.id}
      columns={{
        Game: ({ game }) => <GameName reference={game} />,
        Bought: ({ purchasedAt }) => <Time value={purchasedAt} />,
        Price: {
          align: 'right',
          cell: ({ price, currency, refundedAt }) => `${price} ${currency}${refundedAt ? ', refunded' : ''}`,
        },
      }}
      none="They have bought no game."
    />
  );
}

export function Friends({ player: { id } }: PlayerProps): ReactNode {
  return (
    <Listing
      label="Friends"
      name="friends"
      read={(query) => read('/v1/players/{id}/friends', { params: { path: { id }, query } })}
      rowKey={({ playerId }) => playerId}
      columns={{
        Player: ({ playerId, username }) => <PlayerLink id={playerId} username={username} />,
        'Display name': ({ displayName }) => <PlayerText>{displayName}</PlayerText>,
      }}
      none="They have added no friends."
    />
  );
}
