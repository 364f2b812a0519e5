import { Group, Paper, Stack, Text, ThemeIcon } from '@mantine/core';
import { IconCheck } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { read } from '../app/api.ts';
import { can } from '../app/session.ts';
import { LinkButton } from '../ui/links.tsx';
import { Section } from '../ui/page.tsx';

const ONE = { params: { query: { limit: 1 } } };

export function FirstSteps({ hasGame }: { readonly hasGame: boolean }): ReactNode {
  const regions = useQuery(read('/v1/regions', ONE));
  const providers = useQuery(read('/v1/providers', ONE));
  const players = useQuery(read('/v1/players', ONE));
  const steps = [
    {
      title: 'Create a region',
      why: 'Every player belongs to one. One is enough.',
      to: '/regions',
      link: 'Open regions',
      isDone: regions.data?.items.length,
    },
    {
      title: 'Create a game',
      why: 'It holds boards, currencies, offers and badges.',
      to: '/games',
      link: 'Open games',
      isDone: hasGame,
    },
    {
      title: 'Choose how players sign in',
      why: 'Email works already. Add a provider for guests, Steam or OIDC.',
      to: '/providers',
      link: 'Open providers',
      isDone: providers.data?.items.length || players.data?.items.length,
    },
    {
      title: 'Connect your game',
      why: 'Its client signs players in. A game server of your own needs a server key.',
      to: '/keys',
      link: 'Open keys',
      isDone: players.data?.items.length,
    },
  ];
  if (steps.every(({ isDone }) => isDone) || (hasGame && (regions.isPending || players.isPending)))
    return null;
  const next = steps.find(({ isDone }) => !isDone);
  const maySetUp = can('POST /v1/games');
  return (
    <Section
      title="First steps"
      description={maySetUp ? 'From here to a game with players.' : 'These need somebody with an admin key.'}
    >
      <Paper withBorder p="md">
        <Stack component="ol" m={0} p={0} gap="lg">
          {steps.map((step, index) => (
            <Group component="li" key={step.title} gap="sm">
              <ThemeIcon radius="xl" variant="light" color={step.isDone ? 'teal' : 'gray'} fw={600}>
                {step.isDone ? <IconCheck size={16} role="img" aria-label="Done" /> : index + 1}
              </ThemeIcon>
              <div style={{ flex: '1 1 14rem' }}>
                <Text fw={600}>{step.title}</Text>
                <Text c="dimmed">{step.why}</Text>
              </div>
              {maySetUp && (
                <LinkButton to={step.to} size="xs" variant={step === next ? 'filled' : 'default'}>
                  {step.link}
                </LinkButton>
              )}
            </Group>
          ))}
        </Stack>
      </Paper>
    </Section>
  );
}
