import { Text, TextInput } from '@mantine/core';
import { useNavigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import type { Schemas } from '../../client/index.ts';
import { call, read } from '../app/api.ts';
import { FormButton } from '../ui/dialogs.tsx';
import { PlayerLink } from '../ui/links.tsx';
import { Listing } from '../ui/listing.tsx';
import { wholeNumber } from '../ui/number.tsx';
import { Time } from '../ui/time.tsx';
import { awaitsDecision, type Match } from './match-table.tsx';

interface Props {
  readonly match: Match;
}

function usernameIn({ players }: Match, id: number): string {
  return players.find(({ playerId }) => playerId === id)?.username ?? `Player ${id}`;
}

export function Seated({ match, id }: Props & { readonly id: number }): ReactNode {
  return <PlayerLink id={id} username={usernameIn(match, id)} />;
}

export function Claims({ match }: Props): ReactNode {
  const path = { reference: match.game, number: match.number };
  return (
    <Listing
      label="What each player claims"
      name="claims"
      limit={25}
      read={(query) => read('/v1/games/{reference}/matches/{number}/result', { params: { path, query } })}
      rowKey={({ playerId }) => playerId}
      columns={{
        Player: ({ playerId }) => <Seated match={match} id={playerId} />,
        Claim: ({ players }) =>
          players.map(({ playerId, score }) => (
            <div key={playerId}>
              <bdi>{usernameIn(match, playerId)}</bdi>: <b>{score.toLocaleString()}</b>
            </div>
          )),
        Reported: ({ reportedAt }) => <Time value={reportedAt} />,
      }}
      actions={(claim) => awaitsDecision(match) && <SettleMatch match={match} claim={claim} />}
      none="Nobody has reported a result."
    />
  );
}

/** Starts from one player's claim, or from nothing. */
export function SettleMatch({
  match,
  claim,
}: Props & { readonly claim?: Schemas['ReportedResult'] }): ReactNode {
  const navigate = useNavigate();
  const { game, number, players } = match;
  const claimed = (id: number): string =>
    String(claim?.players.find(({ playerId }) => playerId === id)?.score ?? '');
  return (
    <FormButton
      label={claim ? 'Accept' : 'Settle'}
      about={claim && `the claim of ${usernameIn(match, claim.playerId)}`}
      title={`Settle match ${number}`}
      submitLabel="Settle"
      look={claim ? 'row' : 'primary'}
      needs="PUT /v1/games/{reference}/matches/{number}/state"
      initial={{ players: players.map(({ playerId }) => ({ playerId, score: claimed(playerId) })) }}
      submit={(typed) =>
        call('PUT', '/v1/games/{reference}/matches/{number}/state', {
          params: { path: { reference: game, number } },
          body: {
            state: 'finished',
            players: typed.players.map(({ playerId, score }, seat) => ({
              playerId,
              score: wholeNumber(score, `players.${seat}.score`),
            })),
          },
        })
      }
      done={`Match ${number} settled`}
      onDone={() => navigate({ to: '/disputes' })}
    >
      {(form) => (
        <>
          <Text>The match finishes with these scores, which cannot be changed afterwards.</Text>
          {players.map(({ playerId }, seat) => (
            <TextInput
              key={playerId}
              label={`Score of ${usernameIn(match, playerId)}`}
              autoComplete="off"
              data-autofocus
              {...form.getInputProps(`players.${seat}.score`)}
            />
          ))}
        </>
      )}
    </FormButton>
  );
}
