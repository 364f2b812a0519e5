import { Button, CloseButton, Group, Input, Paper, Stack, Text } from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import { randomId } from '@mantine/hooks';
import { IconPlus } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Schemas } from '../../client/index.ts';
import { ChoiceField } from '../ui/choice.tsx';
import { NumberField, wholeNumber } from '../ui/number.tsx';
import { type AmountRow, AmountsField, amountRows, parseAmounts } from './amounts.tsx';
import { PERIODS } from './board-words.ts';

type Reward = Schemas['Board']['rewards'][number];

interface RewardRow {
  readonly id: string;
  readonly period: Reward['period'];
  readonly upToRank: string;
  readonly grants: readonly AmountRow[];
}

export function rewardRows(rewards: readonly Reward[]): RewardRow[] {
  return rewards.map(({ period, upToRank, grants }) => ({
    id: `${period} ${upToRank}`,
    period,
    upToRank: String(upToRank),
    grants: amountRows(grants),
  }));
}

export function parseRewards(rows: readonly RewardRow[]): Reward[] {
  return rows.map(({ period, upToRank, grants }, index) => ({
    period,
    upToRank: wholeNumber(upToRank, `rewards.${index}.upToRank`),
    grants: parseAmounts(grants, `rewards.${index}.grants`),
  }));
}

interface Props<Values> {
  readonly form: UseFormReturnType<Values>;
  readonly rows: readonly RewardRow[];
  readonly periods: Schemas['Board']['periods'];
}

export function RewardsField<Values>({ form, rows, periods }: Props<Values>): ReactNode {
  const { onChange, error } = form.getInputProps('rewards');
  const closing = periods.filter((period) => period !== 'all');
  return (
    <Input.Wrapper
      label="Rewards"
      description="Paid when a period ends. A player gets only the best one that their rank reaches."
      labelElement="div"
      tabIndex={-1}
      data-path="rewards"
      error={error}
    >
      <Stack gap="xs" my={4}>
        {rows.map(({ id, period, grants }, index) => (
          <Paper key={id} withBorder p="sm" role="group" aria-label={`Reward ${index + 1}`}>
            <Group gap="xs" mb="xs" align="flex-start" wrap="nowrap">
              <ChoiceField
                label="Each"
                flex={1}
                options={Object.fromEntries([...closing, period].map((each) => [each, PERIODS[each]]))}
                {...form.getInputProps(`rewards.${index}.period`)}
              />
              <NumberField label="Up to rank" flex={1} {...form.getInputProps(`rewards.${index}.upToRank`)} />
              <CloseButton
                aria-label={`Remove reward ${index + 1}`}
                onClick={() => form.removeListItem('rewards', index)}
              />
            </Group>
            <AmountsField form={form} field={`rewards.${index}.grants`} rows={grants} label="Grants" />
          </Paper>
        ))}
        {closing.length === 0 ? (
          <Text c="dimmed">To add one, choose a period that ends.</Text>
        ) : (
          <Button
            variant="subtle"
            size="compact-sm"
            me="auto"
            leftSection={<IconPlus size={14} aria-hidden />}
            onClick={() =>
              onChange([...rows, { id: randomId(), period: closing[0], upToRank: '1', grants: [] }])
            }
          >
            Add a reward
          </Button>
        )}
      </Stack>
    </Input.Wrapper>
  );
}
