import { NativeSelect, TextInput } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { Schemas } from '../../client/index.ts';
import { call, read } from '../app/api.ts';
import { allResources, resourceOption } from '../games/amounts.tsx';
import { KINDS } from '../games/resources.tsx';
import { FormButton } from '../ui/dialogs.tsx';
import { wholeNumber } from '../ui/number.tsx';
import { PlayerText } from '../ui/player-text.tsx';
import { Time } from '../ui/time.tsx';
import { GameList } from './game-list.tsx';
import { type InGameProps, nameOf } from './names.tsx';

const SOURCES = { player: 'The player', key: 'Staff or a server', reward: 'A reward' };

function useResources({ reference }: Schemas['Game']): {
  resources: Schemas['Resource'][];
  named(key: string): string;
} {
  const { data: resources = [] } = useQuery(allResources(reference));
  return { resources, named: (key) => resources.find((each) => each.key === key)?.name ?? key };
}

export function Balances({ player: { id }, game }: InGameProps): ReactNode {
  const { named } = useResources(game);
  const path = { reference: game.reference, id };
  return (
    <GameList
      game={game}
      label="Balances"
      limit={10}
      read={(query) => read('/v1/games/{reference}/players/{id}/balances', { params: { path, query } })}
      rowKey={({ resource }) => resource}
      columns={{
        Resource: ({ resource }) => named(resource),
        Kind: ({ kind }) => KINDS[kind],
        Amount: { align: 'right', cell: ({ amount }) => amount.toLocaleString() },
      }}
    />
  );
}

export function Ledger({ player: { id }, game }: InGameProps): ReactNode {
  const { named } = useResources(game);
  const path = { reference: game.reference, id };
  return (
    <GameList
      game={game}
      label="Ledger"
      read={(query) => read('/v1/games/{reference}/players/{id}/transactions', { params: { path, query } })}
      rowKey={(entry) => entry.id}
      columns={{
        Change: ({ changes }) =>
          Object.entries(changes).map(([key, amount]) => (
            <div key={key}>
              {amount.toLocaleString(undefined, { signDisplay: 'always' })} {named(key)}
            </div>
          )),
        Reason: ({ reason, offer }) => <PlayerText>{reason ?? (offer && `The offer ${offer}`)}</PlayerText>,
        By: ({ source }) => SOURCES[source],
        When: ({ createdAt }) => <Time value={createdAt} />,
      }}
    />
  );
}

export function CorrectBalance({ player, game }: InGameProps): ReactNode {
  const { resources, named } = useResources(game);
  const [first] = resources.toSorted((a, b) => Number(b.kind === 'currency') - Number(a.kind === 'currency'));
  if (!first) return null;
  return (
    <FormButton
      label="Correct balance"
      title={`Correct a balance of ${nameOf(player)}`}
      look="row"
      needs="POST /v1/games/{reference}/players/{id}/transactions"
      initial={{ resource: first.key, changes: '', reason: '' }}
      submit={({ resource, changes, reason }) =>
        call('POST', '/v1/games/{reference}/players/{id}/transactions', {
          params: { path: { reference: game.reference, id: player.id } },
          body: { changes: { [resource]: wholeNumber(changes, 'changes') }, reason },
        })
      }
      errorFields={{
        insufficient_balance: 'changes',
        balance_over_max: 'changes',
        counter_only_rises: 'changes',
      }}
      done={({ balances }) =>
        Object.entries(balances)
          .map(([key, amount]) => `${named(key)}: now ${amount.toLocaleString()}`)
          .join(', ')
      }
    >
      {(form) => (
        <>
          <NativeSelect
            label="Resource"
            data={resources.map(resourceOption)}
            data-autofocus
            {...form.getInputProps('resource')}
          />
          <TextInput
            label="Change"
            description="100 adds, and -100 takes away."
            autoComplete="off"
            {...form.getInputProps('changes')}
          />
          <TextInput
            label="Reason"
            description="The player can read it in their ledger."
            {...form.getInputProps('reason')}
          />
        </>
      )}
    </FormButton>
  );
}
