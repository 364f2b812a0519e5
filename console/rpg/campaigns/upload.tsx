import {
  Alert,
  Anchor,
  Button,
  Code,
  FileButton,
  Group,
  SimpleGrid,
  Stack,
  Text,
  Textarea,
} from '@mantine/core';
import { IconFile } from '@tabler/icons-react';
import { useNavigate } from '@tanstack/react-router';
import { type ReactNode, useRef, useState } from 'react';
import type { Schemas } from '../../../client/index.ts';
import { call } from '../../app/api.ts';
import { GuardedButton } from '../../ui/buttons.tsx';
import { messageOf } from '../../ui/field-errors.ts';
import { MONOSPACE } from '../../ui/monospace.ts';
import { Page } from '../../ui/page.tsx';
import { useWrite } from '../../ui/write.ts';
import { EXAMPLE, showLine, textOf } from './campaign-text.ts';

type Check = Schemas['RpgCampaignCheck'];

interface Draft {
  readonly fileName: string;
  readonly text: string;
}

export function Upload(): ReactNode {
  const navigate = useNavigate();
  const { run, isBusy } = useWrite();
  const [draft, setDraft] = useState<Draft>({ fileName: '', text: '' });
  const [checked, setChecked] = useState<Check & { readonly draft: Draft }>();
  const [failure, setFailure] = useState<string>();
  const area = useRef<HTMLTextAreaElement>(null);
  const forgetFile = useRef<() => void>(null);

  function attempt(work: () => Promise<unknown>): void {
    setFailure(undefined);
    run(work, {}, (error) => setFailure(messageOf(error)));
  }
  async function check(body: Draft): Promise<Check> {
    setDraft(body);
    const result = await call('POST', '/v1/rpg/campaigns/check', { body });
    setChecked({ ...result, draft: body });
    return result;
  }
  function choose(file: File | null): void {
    if (file) attempt(async () => check({ fileName: file.name, text: await textOf(file) }));
    // Or choosing the same file again, once it has been fixed, would do nothing.
    forgetFile.current?.();
  }
  async function store(): Promise<void> {
    const { json } = await check(draft);
    if (!json) return;
    const { id } = await call('POST', '/v1/rpg/campaigns', { body: JSON.parse(json) });
    await navigate({ to: `/rpg/campaigns/${id}` });
  }

  const isEmpty = draft.text.trim() === '';
  const goTo = (line: number): unknown => area.current && showLine(area.current, line);
  return (
    <Page
      title="Upload campaign"
      description="Choose a YAML or JSON file, or paste its text. Nothing is stored until you upload it."
      parent={{ to: '/rpg/campaigns', label: 'Campaigns' }}
    >
      <Group gap="xs">
        <FileButton
          resetRef={forgetFile}
          accept=".yaml,.yml,.json,.txt"
          inputProps={{ 'aria-label': 'Campaign file' }}
          onChange={choose}
        >
          {(props) => (
            <Button {...props} variant="default" leftSection={<IconFile size={16} aria-hidden />}>
              Choose a file
            </Button>
          )}
        </FileButton>
        {isEmpty ? (
          <GuardedButton
            label="Use an example"
            onClick={() => attempt(() => check({ fileName: '', text: EXAMPLE }))}
          />
        ) : (
          <GuardedButton label="Check" onClick={() => attempt(() => check(draft))} />
        )}
        <GuardedButton
          label="Upload"
          look="primary"
          disabled={isEmpty}
          isBusy={isBusy}
          onClick={() => attempt(store)}
        />
      </Group>
      {failure && <Alert color="red">{failure}</Alert>}
      <SimpleGrid cols={{ base: 1, md: checked ? 2 : 1 }}>
        {checked && (
          <Stack gap="sm" miw={0}>
            {checked.draft !== draft && <Text c="dimmed">The text has changed since this check.</Text>}
            {checked.json && (
              <Alert color="teal" role="status">
                {checked.draft.fileName || 'It'} has no faults, and is ready to upload.
              </Alert>
            )}
            <Remarks noun="fault" color="red" remarks={checked.faults} goTo={goTo} />
            <Remarks noun="warning" color="yellow" remarks={checked.warnings} goTo={goTo} />
          </Stack>
        )}
        <Textarea
          ref={area}
          label="Campaign text"
          description="Edits here do not change your file."
          rows={22}
          wrap="off"
          spellCheck={false}
          autoCapitalize="off"
          resize="vertical"
          miw={0}
          styles={MONOSPACE}
          value={draft.text}
          onChange={({ currentTarget }) => setDraft({ fileName: '', text: currentTarget.value })}
        />
      </SimpleGrid>
    </Page>
  );
}

interface RemarksProps {
  readonly noun: string;
  readonly color: string;
  readonly remarks: Check['faults'];
  readonly goTo: (line: number) => void;
}

function Remarks({ noun, color, remarks, goTo }: RemarksProps): ReactNode {
  if (remarks.length === 0) return null;
  return (
    <Alert color={color} title={`${remarks.length} ${noun}${remarks.length === 1 ? '' : 's'}`}>
      <Stack component="ul" gap="xs" m={0} p={0} mah="26rem" style={{ overflowY: 'auto', listStyle: 'none' }}>
        {remarks.map(({ line, column, path, message }) => (
          <li key={`${line} ${column} ${path} ${message}`}>
            <Anchor
              component="button"
              inherit
              c="inherit"
              fw={600}
              underline="always"
              onClick={() => goTo(line)}
            >
              Line {line}, column {column}
            </Anchor>
            <div>
              {path && <Code>{path}</Code>} {message}
            </div>
          </li>
        ))}
      </Stack>
    </Alert>
  );
}
