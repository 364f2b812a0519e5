import { Text } from '@mantine/core';
import { useNavigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import type { Schemas } from '../../../client/index.ts';
import { call } from '../../app/api.ts';
import { ActionButton } from '../../ui/buttons.tsx';
import { ConfirmButton, FormButton } from '../../ui/dialogs.tsx';
import { actingAs, isPlayTest } from '../actors.ts';
import { useSight } from '../play/sight.ts';

/** What the game master can do to a game in its present state. */
export function Controls({
  game,
  user,
}: {
  readonly game: Schemas['RpgGame'];
  readonly user?: string;
}): ReactNode {
  const navigate = useNavigate();
  const { id, state } = game;
  const hasTurn = useSight(game, user).data?.view.exploring === false;
  const params = { path: { id }, header: actingAs() };
  const warning = isPlayTest(game) ? '' : 'This game has real players. ';

  function command(verb: 'skip' | 'resume', label: string, effect: string): ReactNode {
    const button = { label, needs: `POST /v1/rpg/games/{id}/${verb}` as const };
    const action = () => call('POST', `/v1/rpg/games/{id}/${verb}`, { params });
    if (!warning) return <ActionButton {...button} action={action} />;
    return (
      <FormButton {...button} title={`${label}?`} initial={{}} submit={action}>
        {() => <Text>{warning + effect}</Text>}
      </FormButton>
    );
  }

  return (
    <>
      {state === 'active' &&
        hasTurn &&
        command('skip', 'Skip turn', 'Whoever the game waits for loses the rest of this turn.')}
      {state === 'starting' &&
        command('skip', 'Begin play', 'It begins without those who have no character yet.')}
      {state === 'inactive' && command('resume', 'Resume', 'It goes on where it stopped.')}
      {state !== 'finished' && (
        <ConfirmButton
          label="Finish"
          about={`game ${id}`}
          needs="POST /v1/rpg/games/{id}/finish"
          action={() => call('POST', '/v1/rpg/games/{id}/finish', { params })}
          done="Game finished"
        >
          {warning}It cannot be resumed. Its map and log stay readable.
        </ConfirmButton>
      )}
      <ConfirmButton
        label="Delete"
        about={`game ${id}`}
        needs="DELETE /v1/rpg/games/{id}"
        action={() => call('DELETE', '/v1/rpg/games/{id}', { params })}
        done="Game deleted"
        onDone={() => navigate({ to: '/rpg/games', replace: true })}
      >
        {warning}Its characters and its log are deleted with it, for good.
      </ConfirmButton>
    </>
  );
}
