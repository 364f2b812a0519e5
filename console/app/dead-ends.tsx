import { Button } from '@mantine/core';
import { IconBug, IconLock, IconMapOff } from '@tabler/icons-react';
import type { ErrorComponentProps } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { Empty } from '../ui/empty.tsx';
import { messageOf } from '../ui/field-errors.ts';
import { LinkButton } from '../ui/links.tsx';
import { Page } from '../ui/page.tsx';

const HOME = <LinkButton to="/">Go to the overview</LinkButton>;

export function NotFound(): ReactNode {
  return (
    <Page title="Page not found">
      <Empty icon={IconMapOff} title="There is no page at this address" action={HOME} />
    </Page>
  );
}

export function NotAllowed(): ReactNode {
  return (
    <Page title="Not allowed">
      <Empty icon={IconLock} title="Your key may not open this page" action={HOME}>
        Sign in with an admin key, or ask somebody who has one.
      </Empty>
    </Page>
  );
}

export function Crashed({ error }: ErrorComponentProps): ReactNode {
  return (
    <Page title="Something went wrong">
      <Empty
        icon={IconBug}
        title="This page could not be shown"
        action={<Button onClick={() => location.reload()}>Reload</Button>}
      >
        {messageOf(error)}
      </Empty>
    </Page>
  );
}
