import { Autocomplete, Checkbox, Group, SimpleGrid } from '@mantine/core';
import { useNavigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import type { BodyOf } from '../../client/call.ts';
import { hasCode } from '../../client/errors.ts';
import type { Schemas } from '../../client/index.ts';
import { call } from '../app/api.ts';
import { usePathPart } from '../ui/address.ts';
import type { ButtonLook } from '../ui/buttons.tsx';
import { ChoiceField } from '../ui/choice.tsx';
import { ConfirmButton, FormButton } from '../ui/dialogs.tsx';
import { changesTo, createOrEdit } from '../ui/editing.ts';
import { FieldError } from '../ui/field-errors.ts';
import { decimalNumber, NumberField, numberText, orNull, wholeNumber } from '../ui/number.tsx';
import { KEEPS, ORDERS, PERIODS } from './board-words.ts';
import { NameAndKey } from './name-and-key.tsx';
import { parseRewards, RewardsField, rewardRows } from './rewards.tsx';

type Board = Schemas['Board'];
type Props = Pick<ButtonLook, 'look'> & { readonly board: Board };

const BLANK: Omit<Board, 'game' | 'createdAt'> = {
  key: '',
  name: '',
  order: 'highest',
  keep: 'best',
  periods: ['all'],
  timeZone: 'UTC',
  decimals: 0,
  min: null,
  max: null,
  clientScores: false,
  public: false,
  fromMatches: false,
  rewards: [],
};

const TIME_ZONES = [...new Set(['UTC', ...Intl.supportedValuesOf('timeZone')])];
const FIXED_FIELDS = ['order', 'keep', 'decimals', 'timeZone'];
const FIXED = 'Fixed once it has entries.';

export function BoardForm({ board, ...look }: Partial<Props>): ReactNode {
  const reference = usePathPart('reference');
  const openKey = usePathPart('key');
  const navigate = useNavigate();
  const start = board ?? BLANK;
  return (
    <FormButton
      {...createOrEdit('board', board?.name)}
      {...look}
      size="lg"
      needs="POST /v1/games/{reference}/boards"
      initial={{
        ...start,
        decimals: numberText(start.decimals),
        min: numberText(start.min),
        max: numberText(start.max),
        rewards: rewardRows(start.rewards),
      }}
      submit={(values) => {
        const body = {
          ...values,
          decimals: wholeNumber(values.decimals, 'decimals'),
          min: orNull(decimalNumber, values.min, 'min'),
          max: orNull(decimalNumber, values.max, 'max'),
          rewards: parseRewards(values.rewards),
        };
        if (!board)
          return call('POST', '/v1/games/{reference}/boards', { params: { path: { reference } }, body });
        return update(board, changesTo(board, body));
      }}
      // The board's own page is at its key.
      onDone={({ key }) =>
        openKey && key !== openKey && navigate({ to: `/games/${reference}/boards/${key}`, replace: true })
      }
      errorFields={{
        min_above_max: 'min',
        reward_period_missing: 'rewards',
        resource_not_found: 'rewards',
        time_zone_unknown: 'timeZone',
      }}
    >
      {(form) => (
        <>
          <NameAndKey form={form} example="Fastest lap" />
          <SimpleGrid cols={{ xs: 2 }}>
            <ChoiceField
              label="Order"
              description={FIXED}
              options={ORDERS}
              {...form.getInputProps('order')}
            />
            <ChoiceField
              label="A player's value"
              description={FIXED}
              options={KEEPS}
              {...form.getInputProps('keep')}
            />
            <NumberField
              label="Decimals"
              description={`0 to 6. ${FIXED}`}
              {...form.getInputProps('decimals')}
            />
            <Autocomplete
              label="Time zone"
              description={`Where days begin. ${FIXED}`}
              data={TIME_ZONES}
              limit={6}
              {...form.getInputProps('timeZone')}
            />
            <NumberField
              label="Lowest score accepted"
              placeholder="No limit"
              inputMode="text"
              {...form.getInputProps('min')}
            />
            <NumberField
              label="Highest score accepted"
              placeholder="No limit"
              inputMode="text"
              {...form.getInputProps('max')}
            />
          </SimpleGrid>
          <Checkbox.Group
            label="Periods"
            description="Each has its own ranking, and one score feeds them all. Weeks start on Monday."
            tabIndex={-1}
            {...form.getInputProps('periods')}
          >
            <Group my="xs">
              {Object.entries(PERIODS).map(([value, label]) => (
                <Checkbox key={value} value={value} label={label} />
              ))}
            </Group>
          </Checkbox.Group>
          <Checkbox
            label="Players submit their own scores"
            description="A cheater can then send any score that is accepted, so set limits."
            {...form.getInputProps('clientScores', { type: 'checkbox' })}
          />
          <Checkbox
            label="Take scores from finished matches"
            {...form.getInputProps('fromMatches', { type: 'checkbox' })}
          />
          <Checkbox
            label="Anyone can read it, without signing in"
            {...form.getInputProps('public', { type: 'checkbox' })}
          />
          <RewardsField form={form} rows={form.values.rewards} periods={form.values.periods} />
        </>
      )}
    </FormButton>
  );
}

async function update(
  { game, key }: Board,
  body: BodyOf<'PATCH', '/v1/games/{reference}/boards/{key}'>,
): Promise<Board> {
  try {
    return await call('PATCH', '/v1/games/{reference}/boards/{key}', {
      params: { path: { reference: game, key } },
      body,
    });
  } catch (error) {
    const field = FIXED_FIELDS.find((each) => each in body);
    throw field && hasCode(error, 'board_has_entries') ? new FieldError(field, error.message) : error;
  }
}

export function DeleteBoard({ board: { name, key }, look }: Props): ReactNode {
  const reference = usePathPart('reference');
  const navigate = useNavigate();
  return (
    <ConfirmButton
      label="Delete"
      about={`the board ${name}`}
      look={look}
      needs="DELETE /v1/games/{reference}/boards/{key}"
      typeToConfirm={key}
      action={() =>
        call('DELETE', '/v1/games/{reference}/boards/{key}', { params: { path: { reference, key } } })
      }
      done="Board deleted"
      onDone={() => navigate({ to: `/games/${reference}/boards` })}
    >
      All its entries go with it, in every period. Rewards that have not been paid yet never will be.
    </ConfirmButton>
  );
}
