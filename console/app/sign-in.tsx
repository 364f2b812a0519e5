import { Alert, Center, Code, Paper, Stack, Text, TextInput, Title } from '@mantine/core';
import { useDocumentTitle } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { hasStatus } from '../../client/errors.ts';
import { FieldError } from '../ui/field-errors.ts';
import { Form } from '../ui/form.tsx';
import { call } from './api.ts';
import { Brand } from './brand.tsx';
import { session } from './session.ts';

const UNKNOWN = 'This key is not known here. It may be incomplete, revoked, or from another deployment.';
const NOT_STAFF = 'The console takes an admin or a support key.';

async function signIn(typed: string): Promise<void> {
  // A key is often pasted with spaces, quotes or invisible characters around it.
  const key = typed
    .replace(/\p{Cf}/gu, '')
    .trim()
    .replace(/^(["'`])(.*)\1$/, '$2')
    .replace(/^bearer\s+/i, '');
  if (!key) throw new FieldError('key', 'Paste your key.');
  // No key has other characters, and a header could not carry them.
  if (!/^[ -~]+$/.test(key)) throw new FieldError('key', UNKNOWN);
  const headers = { Authorization: `Bearer ${key}` };
  const found = await call('GET', '/v1/keys/current', { headers }).catch((error: unknown) => {
    if (hasStatus(error, 401)) throw new FieldError('key', UNKNOWN);
    if (hasStatus(error, 403)) throw new FieldError('key', `This is a player's token. ${NOT_STAFF}`);
    throw error;
  });
  if (!found.scopes.some((scope) => scope === 'admin' || scope === 'support')) {
    throw new FieldError('key', `“${found.name}” is a ${found.scopes.join(' and ')} key. ${NOT_STAFF}`);
  }
  session.set({ staff: { ...found, key } });
}

export function SignIn({ notice }: { readonly notice: string | undefined }): ReactNode {
  useDocumentTitle('Sign in · GameOn');
  return (
    <Center component="main" className="sign-in" p="md">
      <Paper withBorder shadow="xs" p="xl" w={400}>
        <Stack>
          <Brand />
          <Title order={1}>Sign in to the console</Title>
          {notice && <Alert color="yellow">{notice}</Alert>}
          <Form initial={{ key: '' }} submitLabel="Sign in" submit={({ key }) => signIn(key)}>
            {(form) => (
              <TextInput
                type="password"
                label="Key"
                description="An admin or a support key. It is kept until you close this tab."
                autoFocus
                autoComplete="current-password"
                {...form.getInputProps('key')}
              />
            )}
          </Form>
          <Text size="xs" c="dimmed">
            The first admin key is printed by the first <Code>npm start</Code>. On AWS, the stack's outputs
            name the secret that holds it.
          </Text>
        </Stack>
      </Paper>
    </Center>
  );
}
