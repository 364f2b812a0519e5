import { SimpleGrid, TextInput } from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import type { ReactNode } from 'react';

interface Props<Values> {
  readonly form: UseFormReturnType<Values>;
  readonly example: string;
  readonly isKeyFixed?: boolean;
}

export function NameAndKey<Values>({ form, example, isKeyFixed }: Props<Values>): ReactNode {
  return (
    <SimpleGrid cols={{ xs: 2 }}>
      <TextInput
        label="Name"
        description="What players see."
        placeholder={example}
        data-autofocus
        {...form.getInputProps('name')}
      />
      <TextInput
        label="Key"
        description={isKeyFixed ? 'It cannot change.' : 'What your code calls it.'}
        placeholder={example.toLowerCase().replaceAll(' ', '-')}
        autoCapitalize="off"
        disabled={isKeyFixed}
        {...form.getInputProps('key')}
      />
    </SimpleGrid>
  );
}
