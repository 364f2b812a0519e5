import { Button, CloseButton, Group, Input, NativeSelect, Stack, Text } from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import { randomId } from '@mantine/hooks';
import { IconPlus } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { Schemas } from '../../client/index.ts';
import { type Read, read, readAll } from '../app/api.ts';
import { usePathPart } from '../ui/address.ts';
import { FieldError } from '../ui/field-errors.ts';
import { TextLink } from '../ui/links.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { NumberField, wholeNumber } from '../ui/number.tsx';

/** By the key of each resource. */
type AmountsByKey = Readonly<Record<string, number>>;

export interface AmountRow {
  readonly id: string;
  readonly resource: string;
  readonly amount: string;
}

export function allResources(reference: string): Read<Schemas['Resource'][]> {
  return readAll((query) =>
    read('/v1/games/{reference}/resources', { params: { path: { reference }, query } }),
  );
}

/** Two resources may share a name, so the key is shown too. */
export function resourceOption({ key, name }: Schemas['Resource']): { value: string; label: string } {
  return { value: key, label: name.toLowerCase() === key ? name : `${name} (${key})` };
}

/** Such as `100 Coins, 1 Red skin`. */
export function Amounts({
  of,
  otherwise = '—',
}: {
  readonly of: AmountsByKey;
  readonly otherwise?: string;
}): ReactNode {
  const { data: resources } = useQuery(allResources(usePathPart('reference')));
  const parts = Object.entries(of).map(
    ([key, amount]) =>
      `${amount.toLocaleString()} ${resources?.find((each) => each.key === key)?.name ?? key}`,
  );
  return parts.join(', ') || otherwise;
}

export function amountRows(amounts: AmountsByKey = {}): AmountRow[] {
  return Object.entries(amounts).map(([resource, amount]) => ({
    id: resource,
    resource,
    amount: String(amount),
  }));
}

export function parseAmounts(rows: readonly AmountRow[], field: string): AmountsByKey {
  return Object.fromEntries(
    rows.map(({ resource, amount }, index) => {
      const row = `${field}.${index}`;

      if (rows.findIndex((other) => other.resource === resource) < index) {
        throw new FieldError(`${row}.resource`, 'This resource is listed twice.');
      }
      return [resource, wholeNumber(amount, `${row}.amount`)];
    }),
  );
}

interface FieldProps<Values> {
  readonly form: UseFormReturnType<Values>;
  /** Its value begins with `amountRows`, and is read in `submit` with `parseAmounts`. */
  readonly field: string;
  readonly rows: readonly AmountRow[];
  readonly label: string;
  readonly description?: string;
  /** A counter only rises, so it cannot be paid with. */
  readonly isPrice?: boolean;
}

/** Rows of a resource and a number. */
export function AmountsField<Values>({
  form,
  field,
  rows,
  label,
  description,
  isPrice,
}: FieldProps<Values>): ReactNode {
  const reference = usePathPart('reference');
  const { onChange, error } = form.getInputProps(field);
  function editor(resources: readonly Schemas['Resource'][]): ReactNode {
    const options = resources.filter(({ kind }) => !isPrice || kind !== 'counter').map(resourceOption);
    if (options.length === 0 && rows.length === 0) {
      return (
        <Text c="dimmed">
          First create a currency or item under{' '}
          <TextLink to={`/games/${reference}/resources`} inProse>
            Resources
          </TextLink>
          .
        </Text>
      );
    }
    const next = options.find(({ value }) => !rows.some(({ resource }) => resource === value)) ?? options[0];
    return (
      <>
        {rows.map(({ id }, index) => (
          <Group key={id} gap="xs" align="flex-start" wrap="nowrap" w="100%">
            <NativeSelect
              aria-label={`${label}: resource ${index + 1}`}
              flex={2}
              data={options}
              {...form.getInputProps(`${field}.${index}.resource`)}
            />
            <NumberField
              aria-label={`${label}: amount ${index + 1}`}
              flex={1}
              {...form.getInputProps(`${field}.${index}.amount`)}
            />
            <CloseButton
              aria-label={`${label}: remove row ${index + 1}`}
              mt={4}
              onClick={() => form.removeListItem(field, index)}
            />
          </Group>
        ))}
        <Button
          variant="subtle"
          size="compact-sm"
          aria-label={`${label}: add a resource`}
          leftSection={<IconPlus size={14} aria-hidden />}
          onClick={() => onChange([...rows, { id: randomId(), resource: next?.value, amount: '1' }])}
        >
          Add a resource
        </Button>
      </>
    );
  }
  return (
    <Input.Wrapper
      role="group"
      aria-label={label}
      labelElement="div"
      tabIndex={-1}
      data-path={field}
      {...{ label, description, error }}
    >
      <Stack gap="xs" my={4} align="flex-start">
        <Loaded read={allResources(reference)}>{editor}</Loaded>
      </Stack>
    </Input.Wrapper>
  );
}
