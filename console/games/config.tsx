import { Alert, Button, Checkbox, Code, Stack } from '@mantine/core';
import { applyEdits, format } from 'jsonc-parser';
import { type ReactNode, useState } from 'react';
import { hasCode } from '../../client/errors.ts';
import { call, refresh } from '../app/api.ts';
import { rawClient } from '../app/raw-client.ts';
import { can } from '../app/session.ts';
import { usePathPart } from '../ui/address.ts';
import { FieldError } from '../ui/field-errors.ts';
import { Form } from '../ui/form.tsx';
import { JsonField, parseJson } from '../ui/json.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { Section } from '../ui/page.tsx';

/** It stays text from end to end, since parsing would round long numbers and reorder keys. */
interface Version {
  readonly text: string;
  readonly etag: string;
}

async function readConfig(reference: string): Promise<Version> {
  const { data = '', response } = await rawClient.GET('/v1/games/{reference}/config', {
    params: { path: { reference } },
    parseAs: 'text',
    cache: 'no-store',
  });
  return { text: data, etag: response.headers.get('ETag') ?? '' };
}

export function Config(): ReactNode {
  const reference = usePathPart('reference');
  return (
    <Section
      title="Config"
      description="Values that the game reads as it starts, so that you can change them without a release."
    >
      <Loaded read={{ queryKey: ['config', reference], queryFn: () => readConfig(reference) }}>
        {(stored) => <ConfigForm key={stored.etag} reference={reference} stored={stored} />}
      </Loaded>
    </Section>
  );
}

function ConfigForm({
  reference,
  stored,
}: {
  readonly reference: string;
  readonly stored: Version;
}): ReactNode {
  const [newer, setNewer] = useState<Version>();

  async function save({ text, replaces }: { text: string; replaces: string }): Promise<void> {
    try {
      await call('PUT', '/v1/games/{reference}/config', {
        params: { path: { reference }, header: { 'If-Match': replaces } },
        body: parseJson<Record<string, unknown>>(text, 'text'),
        bodySerializer: () => text.trim(),
      });
    } catch (error) {
      if (!hasCode(error, 'config_changed')) throw error;
      const latest = await readConfig(reference);
      // The newer edit is this one, if its first answer was lost.
      if (latest.text === text.trim()) return;
      setNewer(latest);
      throw new FieldError('text', 'Not saved: somebody else has changed the config since you opened it.');
    }
  }

  if (!can('PUT /v1/games/{reference}/config')) {
    return (
      <Code block className="code-block">
        {indented(stored.text)}
      </Code>
    );
  }
  return (
    <Form
      initial={{ text: stored.text, replaces: stored.etag }}
      submit={save}
      submitLabel="Save"
      done="Config saved"
      errorFields={{ '': 'text', body_too_large: 'text', malformed_json: 'text' }}
    >
      {(form) => (
        <>
          <JsonField
            label="JSON"
            description='One object of up to 32 KB, such as {"startingLives": 3}. Anyone can read it, so put no secret in it.'
            rows={16}
            {...form.getInputProps('text')}
          />
          <Button
            variant="default"
            size="xs"
            me="auto"
            onClick={() => form.setFieldValue('text', indented(form.values.text))}
          >
            Indent
          </Button>
          {newer && (
            <Alert color="yellow" title="Their version">
              <Stack gap="sm">
                <Code block className="code-block">
                  {indented(newer.text)}
                </Code>
                <Checkbox
                  label="Replace their version with mine when I save"
                  checked={form.values.replaces === newer.etag}
                  onChange={({ target }) =>
                    form.setFieldValue('replaces', (target.checked ? newer : stored).etag)
                  }
                />
                <Button variant="default" size="xs" me="auto" onClick={refresh}>
                  Discard my edit
                </Button>
              </Stack>
            </Alert>
          )}
        </>
      )}
    </Form>
  );
}

function indented(json: string): string {
  return applyEdits(json, format(json, undefined, { insertSpaces: true, tabSize: 2 }));
}
