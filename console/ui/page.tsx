import { Anchor, Group, Stack, Text, Title } from '@mantine/core';
import { useDocumentTitle } from '@mantine/hooks';
import { type ReactNode, useId } from 'react';
import { TextLink } from './links.tsx';

interface Props {
  readonly title: string;
  readonly description?: ReactNode;
  /** Buttons, beside the title. */
  readonly actions?: ReactNode;
  readonly children?: ReactNode;
}

interface PageProps extends Props {
  /** The list that this page belongs to. */
  readonly parent?: { readonly to: string; readonly label: string };
  readonly badges?: ReactNode;
}

/** A whole screen. Its title is also the tab's. */
export function Page({ title, description, actions, parent, badges, children }: PageProps): ReactNode {
  useDocumentTitle(`${title} · GameOn`);
  return (
    <Stack gap="lg">
      <Heading description={description} actions={actions}>
        {parent && <TextLink to={parent.to}>← {parent.label}</TextLink>}
        <Group gap="xs">
          <Title order={1} maw="100%">
            {title}
          </Title>
          {badges}
        </Group>
      </Heading>
      {children}
    </Stack>
  );
}

/** With an `anchor`, a link to `#anchor` leads to it. */
export function Section({
  title,
  description,
  actions,
  anchor,
  children,
}: Props & { readonly anchor?: string }): ReactNode {
  const id = useId();
  return (
    <Stack component="section" id={anchor} gap="sm" aria-labelledby={id} miw={0}>
      <Heading description={description} actions={actions}>
        <Title order={2} id={id}>
          {title}
        </Title>
      </Heading>
      {children}
    </Stack>
  );
}

/** Links to the sections of a long page. `sections` has their labels by anchor. */
export function Contents({ sections }: { readonly sections: Readonly<Record<string, string>> }): ReactNode {
  return (
    <Group component="nav" aria-label="On this page" style={{ rowGap: 4 }}>
      <Text c="dimmed">Jump to</Text>
      {Object.entries(sections).map(([anchor, label]) => (
        <Anchor key={anchor} inherit href={`#${anchor}`}>
          {label}
        </Anchor>
      ))}
    </Group>
  );
}

function Heading({ description, actions, children }: Omit<Props, 'title'>): ReactNode {
  return (
    <Group justify="space-between" align="flex-end" gap="sm">
      <div style={{ flex: '1 1 14rem', minWidth: 0 }}>
        {children}
        {description && (
          <Text component="div" c="dimmed" mt={2}>
            {description}
          </Text>
        )}
      </div>
      {actions && <Group gap="xs">{actions}</Group>}
    </Group>
  );
}

/** Labelled values. One that is null or undefined is left out. */
export function Facts({ facts }: { readonly facts: Readonly<Record<string, ReactNode>> }): ReactNode {
  return (
    <dl className="facts">
      {Object.entries(facts).map(
        ([label, value]) =>
          value !== null &&
          value !== undefined && (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}
