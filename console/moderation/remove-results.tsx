import type { ReactNode } from 'react';
import { call } from '../app/api.ts';
import { type InGameProps, nameOf } from '../players/names.tsx';
import type { ButtonLook } from '../ui/buttons.tsx';
import { ConfirmButton } from '../ui/dialogs.tsx';

export function RemoveResults({ player, game, look }: InGameProps & Pick<ButtonLook, 'look'>): ReactNode {
  const path = { reference: game.reference, id: player.id };
  return (
    <ConfirmButton
      label="Remove results"
      about={`of ${nameOf(player)} in ${game.name}`}
      look={look}
      needs="DELETE /v1/games/{reference}/players/{id}/results"
      action={() => call('DELETE', '/v1/games/{reference}/players/{id}/results', { params: { path } })}
      done="Results removed"
    >
      They leave every board of this game, and lose their points, rating and badges in it. This cannot be
      undone. It does not ban them, and their balances stay.
    </ConfirmButton>
  );
}
