import { ActionIcon, Burger, Button, Group, Text, useMantineColorScheme } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconLogout, IconSunMoon } from '@tabler/icons-react';
import { Link, Outlet } from '@tanstack/react-router';
import { type ReactNode, useRef } from 'react';
import { Brand } from './brand.tsx';
import { GROUPS } from './screen.ts';
import { SCREENS } from './screens.ts';
import { can, session } from './session.ts';

export function Layout(): ReactNode {
  const [isOpen, menu] = useDisclosure();
  const main = useRef<HTMLElement>(null);
  function toContent(): void {
    menu.close();
    main.current?.focus({ preventScroll: true });
  }
  return (
    <div className="layout">
      <header className="sidebar" data-open={isOpen || undefined}>
        <a
          className="skip"
          href="#content"
          onClickCapture={(event) => {
            event.preventDefault();
            toContent();
          }}
        >
          Skip to content
        </a>
        <Group justify="space-between" h={52} px="md" flex="none">
          <Brand />
          <Burger
            size="sm"
            hiddenFrom="sm"
            aria-label="Menu"
            aria-expanded={isOpen}
            opened={isOpen}
            onClick={menu.toggle}
          />
        </Group>
        <nav aria-label="Main">
          {[undefined, ...GROUPS].map((group) => (
            <Links key={group ?? ''} group={group} onFollow={toContent} />
          ))}
        </nav>
        <Account />
      </header>
      <main id="content" ref={main} tabIndex={-1}>
        <Outlet />
      </main>
    </div>
  );
}

function Links({ group, onFollow }: { readonly group: string | undefined; onFollow(): void }): ReactNode {
  const links = SCREENS.flatMap(({ path, needs, navigation }) =>
    navigation && navigation.group === group && can(needs) ? [{ path, ...navigation }] : [],
  );
  if (links.length === 0) return null;
  return (
    <>
      {group && (
        <Text size="xs" fw={600} c="dimmed" px="xs" mt="md" mb={4}>
          {group}
        </Text>
      )}
      {links.map(({ path, label, icon: Icon }) => (
        <Link
          key={path}
          to={path}
          activeOptions={{ exact: path === '/', includeSearch: false }}
          onClick={onFollow}
        >
          <Icon size={17} stroke={1.7} aria-hidden />
          {label}
        </Link>
      ))}
    </>
  );
}

function Account(): ReactNode {
  const { toggleColorScheme } = useMantineColorScheme();
  const { staff } = session.get();
  return (
    <div className="account">
      <Text size="sm" fw={500} truncate>
        {staff?.name}
      </Text>
      <Text size="xs" c="dimmed">
        {staff?.scopes.includes('admin') ? 'Admin key' : 'Support key'}
      </Text>
      <Group gap="xs" mt="xs">
        <Button
          variant="default"
          size="xs"
          flex={1}
          leftSection={<IconLogout size={15} aria-hidden />}
          onClick={() => session.set({})}
        >
          Sign out
        </Button>
        <ActionIcon
          variant="default"
          size={30}
          aria-label="Switch between light and dark"
          onClick={toggleColorScheme}
        >
          <IconSunMoon size={17} aria-hidden />
        </ActionIcon>
      </Group>
    </div>
  );
}
