import { Alert, Button, CopyButton, Group, Stack, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { MONOSPACE } from './monospace.ts';

/** For a form's `result`. */
export function Secret({ label, value }: { readonly label: string; readonly value: string }): ReactNode {
  return (
    <Stack gap="sm">
      <Alert color="yellow">Copy it now. It cannot be shown again.</Alert>
      <Group gap="xs" align="flex-end">
        <TextInput
          label={label}
          value={value}
          readOnly
          flex={1}
          styles={MONOSPACE}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
        <CopyButton value={value}>
          {({ copied, copy }) => (
            <Button variant="default" onClick={copy}>
              {copied ? 'Copied' : 'Copy'}
            </Button>
          )}
        </CopyButton>
      </Group>
    </Stack>
  );
}
