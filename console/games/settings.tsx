import { Checkbox, Divider, SimpleGrid, Stack, TextInput } from '@mantine/core';
import { useNavigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import type { Schemas } from '../../client/index.ts';
import { call, read } from '../app/api.ts';
import { can } from '../app/session.ts';
import { usePathPart } from '../ui/address.ts';
import { ConfirmButton } from '../ui/dialogs.tsx';
import { changesTo } from '../ui/editing.ts';
import { Form } from '../ui/form.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { decimalNumber, NumberField, numberText, orNull, wholeNumber } from '../ui/number.tsx';
import { Section } from '../ui/page.tsx';

interface Props {
  readonly game: Schemas['Game'];
}

export function Settings(): ReactNode {
  const reference = usePathPart('reference');
  return (
    <Loaded read={read('/v1/games/{reference}', { params: { path: { reference } } })}>
      {(game) => (
        <Stack maw="44rem" gap="lg">
          {/* The key starts the form afresh from newer settings. */}
          <SettingsForm key={JSON.stringify(game)} game={game} />
          {can('DELETE /v1/games/{reference}') && <Deletion game={game} />}
        </Stack>
      )}
    </Loaded>
  );
}

function SettingsForm({ game }: Props): ReactNode {
  return (
    <Form
      needs="PATCH /v1/games/{reference}"
      initial={{
        ...game,
        turnSeconds: numberText(game.turnSeconds),
        abandonAfterHours: numberText(game.abandonAfterHours),
      }}
      submit={(values) =>
        call('PATCH', '/v1/games/{reference}', {
          params: { path: { reference: game.reference } },
          body: changesTo(game, {
            ...values,
            turnSeconds: orNull(wholeNumber, values.turnSeconds, 'turnSeconds'),
            abandonAfterHours: orNull(decimalNumber, values.abandonAfterHours, 'abandonAfterHours'),
          }),
        })
      }
      submitLabel="Save"
      done="Changes saved"
    >
      {(form) => (
        <Stack gap="xl">
          <Section title="General">
            <SimpleGrid cols={{ sm: 2 }}>
              <TextInput label="Name" {...form.getInputProps('name')} />
              <TextInput label="Website" type="url" {...form.getInputProps('url')} />
            </SimpleGrid>
            <Checkbox
              label="Players must buy the game"
              description="Playing needs a purchase that has not been refunded."
              {...form.getInputProps('requiresPurchase', { type: 'checkbox' })}
            />
          </Section>
          <Section title="Matchmaking and turns">
            <Checkbox
              label="Rate multiplayer matches"
              description="Results change players' ratings, by which the queue pairs them."
              {...form.getInputProps('rated', { type: 'checkbox' })}
            />
            <SimpleGrid cols={{ sm: 2 }}>
              <NumberField
                label="Seconds for a turn"
                description="A player who takes longer loses. At least 10."
                placeholder="No limit"
                {...form.getInputProps('turnSeconds')}
              />
              <NumberField
                label="Hours until a match is abandoned"
                description="A match that lies idle for this long is voided."
                placeholder="As the deployment says"
                inputMode="decimal"
                {...form.getInputProps('abandonAfterHours')}
              />
            </SimpleGrid>
          </Section>
          <Section
            title="Without a game server"
            description="What players may do unaided, and so can cheat at. Boards and resources have their own settings."
          >
            <Checkbox
              label="Players run their own single matches"
              description="They start them and report their scores."
              {...form.getInputProps('clientScores', { type: 'checkbox' })}
            />
            <Checkbox
              label="Players run multiplayer matches"
              description="They take turns and agree on the result. If they differ, your staff settle it."
              {...form.getInputProps('clientMatches', { type: 'checkbox' })}
            />
          </Section>
        </Stack>
      )}
    </Form>
  );
}

function Deletion({ game: { name, reference } }: Props): ReactNode {
  const navigate = useNavigate();
  return (
    <>
      <Divider />
      <Section
        title="Delete this game"
        description="This is possible only while it has no purchases, matches, saves or transactions."
        actions={
          <ConfirmButton
            label="Delete"
            about={`the game ${name}`}
            typeToConfirm={reference}
            action={() => call('DELETE', '/v1/games/{reference}', { params: { path: { reference } } })}
            done="Game deleted"
            onDone={() => navigate({ to: '/games' })}
          >
            Its boards and their entries, seasons, resources, offers, badges and config go with it, for good.
          </ConfirmButton>
        }
      />
    </>
  );
}
