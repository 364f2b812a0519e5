import type { ReactNode } from 'react';
import { call, read } from '../app/api.ts';
import { PERIODS } from '../games/board-words.ts';
import { ActionButton } from '../ui/buttons.tsx';
import { ConfirmButton } from '../ui/dialogs.tsx';
import { Time } from '../ui/time.tsx';
import { GameList } from './game-list.tsx';
import { type InGameProps, nameOf } from './names.tsx';

export function BoardEntries({ player, game }: InGameProps): ReactNode {
  const { reference } = game;
  return (
    <GameList
      game={game}
      label="Board entries"
      read={(query) =>
        read('/v1/games/{reference}/players/{id}/entries', {
          params: { path: { reference, id: player.id }, query },
        })
      }
      rowKey={({ board, period, startsAt }) => `${board} ${period} ${startsAt}`}
      columns={{
        Board: ({ boardName }) => boardName,
        Period: ({ period }) => PERIODS[period],
        Reached: ({ achievedAt }) => <Time value={achievedAt} />,
        Value: {
          align: 'right',
          cell: ({ value }) => value.toLocaleString(undefined, { maximumFractionDigits: 6 }),
        },
      }}
      actions={({ board, boardName }) => (
        <ConfirmButton
          label="Remove"
          about={`${nameOf(player)} from ${boardName}`}
          look="row"
          needs="DELETE /v1/games/{reference}/boards/{key}/entries/{playerId}"
          action={() =>
            call('DELETE', '/v1/games/{reference}/boards/{key}/entries/{playerId}', {
              params: { path: { reference, key: board, playerId: player.id } },
            })
          }
          done="Entries removed"
        >
          Their entries in every period of this board are deleted. Rewards that have been paid stay.
        </ConfirmButton>
      )}
    />
  );
}

export function Badges({ player, game }: InGameProps): ReactNode {
  const { id } = player;
  return (
    <GameList
      game={game}
      label="Badges"
      read={(query) =>
        read('/v1/games/{reference}/players/{id}/badges', {
          params: { path: { reference: game.reference, id }, query },
        })
      }
      rowKey={(badge) => badge.id}
      columns={{
        Badge: ({ name }) => name,
        Progress: ({ progress, threshold }) =>
          `${Math.min(progress, threshold).toLocaleString()} of ${threshold.toLocaleString()}`,
        Awarded: ({ awardedAt }) => <Time value={awardedAt} otherwise="Not yet" />,
      }}
      actions={({ id: badgeId, name, awardedAt }) => {
        const params = { path: { id, badgeId } };
        if (player.erasedAt) return null;
        return awardedAt ? (
          <ConfirmButton
            label="Withdraw"
            about={`the badge ${name} from ${nameOf(player)}`}
            look="row"
            needs="DELETE /v1/players/{id}/badges/{badgeId}"
            action={() => call('DELETE', '/v1/players/{id}/badges/{badgeId}', { params })}
            done="Badge withdrawn"
          >
            They keep whatever it granted.
          </ConfirmButton>
        ) : (
          <ActionButton
            label="Award"
            about={`the badge ${name}`}
            look="row"
            needs="PUT /v1/players/{id}/badges/{badgeId}"
            action={() => call('PUT', '/v1/players/{id}/badges/{badgeId}', { params })}
            done="Badge awarded"
          />
        );
      }}
    />
  );
}
