import { EmptyState, Paper } from '@mantine/core';
import type { Icon } from '@tabler/icons-react';
import type { ReactNode } from 'react';

interface Props {
  readonly title: string;
  readonly icon?: Icon;
  /** What to do next. */
  readonly children?: ReactNode;
  readonly action?: ReactNode;
}

export function Empty({ title, icon: Icon, children, action }: Props): ReactNode {
  return (
    <Paper withBorder px="md" py={Icon ? 48 : 'lg'}>
      <EmptyState
        size="sm"
        variant="light"
        icon={Icon && <Icon aria-hidden />}
        title={title}
        description={children}
      >
        {action && <EmptyState.Actions>{action}</EmptyState.Actions>}
      </EmptyState>
    </Paper>
  );
}
