import { Badge, TextInput } from '@mantine/core';
import { IconCalendar } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Schemas } from '../../client/index.ts';
import { call, read } from '../app/api.ts';
import { usePathPart } from '../ui/address.ts';
import { ConfirmButton, FormButton } from '../ui/dialogs.tsx';
import { changesTo, createOrEdit } from '../ui/editing.ts';
import { Empty } from '../ui/empty.tsx';
import { FieldError } from '../ui/field-errors.ts';
import { Section } from '../ui/page.tsx';
import { PagedTable } from '../ui/table.tsx';
import { Time, TimeField } from '../ui/time.tsx';

type Season = Schemas['Season'];

const STATES: Record<Season['state'], ReactNode> = {
  upcoming: <Badge>Upcoming</Badge>,
  running: <Badge color="teal">Running</Badge>,
  ended: <Badge color="gray">Ended</Badge>,
};

export function Seasons(): ReactNode {
  const reference = usePathPart('reference');
  return (
    <Section
      title="Seasons"
      description="Each has its own ranking by rating, and on boards that rank by season."
      actions={<SeasonForm />}
    >
      <PagedTable
        label="Seasons"
        read={(query) => read('/v1/games/{reference}/seasons', { params: { path: { reference }, query } })}
        rowKey={({ id }) => id}
        columns={{
          Name: ({ name }) => name,
          State: ({ state }) => STATES[state],
          Starts: ({ startsAt }) => <Time value={startsAt} />,
          Ends: ({ endsAt }) => <Time value={endsAt} />,
        }}
        actions={(season) => (
          <>
            <SeasonForm season={season} />
            <ConfirmButton
              label="Delete"
              about={`the season ${season.name}`}
              look="row"
              needs="DELETE /v1/games/{reference}/seasons/{id}"
              action={() =>
                call('DELETE', '/v1/games/{reference}/seasons/{id}', {
                  params: { path: { reference, id: season.id } },
                })
              }
              done="Season deleted"
            >
              A season that holds results cannot be deleted. To stop it early, edit its end.
            </ConfirmButton>
          </>
        )}
        empty={
          <Empty icon={IconCalendar} title="No seasons yet" action={<SeasonForm />}>
            Create one to give everybody a fresh start. Seasons may have gaps between them, but never overlap.
          </Empty>
        }
      />
    </Section>
  );
}

function SeasonForm({ season }: { readonly season?: Season }): ReactNode {
  const reference = usePathPart('reference');
  const hasBegun = season && season.state !== 'upcoming';
  return (
    <FormButton
      {...createOrEdit('season', season?.name)}
      needs="POST /v1/games/{reference}/seasons"
      initial={{ name: season?.name ?? '', startsAt: season?.startsAt ?? '', endsAt: season?.endsAt ?? '' }}
      submit={(body) => {
        // A PATCH would take an empty time to mean no change.
        if (!body.startsAt || !body.endsAt) {
          throw new FieldError(body.startsAt ? 'endsAt' : 'startsAt', 'Enter a date and a time.');
        }
        if (!season)
          return call('POST', '/v1/games/{reference}/seasons', { params: { path: { reference } }, body });
        return call('PATCH', '/v1/games/{reference}/seasons/{id}', {
          params: { path: { reference, id: season.id } },
          body: changesTo(season, body),
        });
      }}
      errorFields={{
        season_ends_before_start: 'endsAt',
        seasons_overlap: hasBegun ? 'endsAt' : 'startsAt',
        season_begun: 'startsAt',
      }}
    >
      {(form) => (
        <>
          <TextInput label="Name" placeholder="Spring" data-autofocus {...form.getInputProps('name')} />
          <TimeField
            label="Starts"
            {...(hasBegun && { disabled: true, description: 'It has begun, so this is fixed.' })}
            {...form.getInputProps('startsAt')}
          />
          <TimeField
            label="Ends"
            {...(season?.state === 'ended' && {
              disabled: true,
              description: 'It has ended, so this is fixed.',
            })}
            {...form.getInputProps('endsAt')}
          />
        </>
      )}
    </FormButton>
  );
}
