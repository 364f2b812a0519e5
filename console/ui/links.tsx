import { Anchor, Button, type ButtonProps, Text } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { type ApiRoute, can } from '../app/session.ts';

interface LinkProps {
  /** Without /console: `/players/13`. */
  readonly to: string;
  readonly search?: Readonly<Record<string, string | number | undefined>>;
  readonly children: ReactNode;
}

/** `inProse` underlines it, as a link among other words must be. */
export function TextLink({
  to,
  search,
  inProse,
  children,
}: LinkProps & { readonly inProse?: boolean }): ReactNode {
  return (
    <Anchor
      inherit
      underline={inProse ? 'always' : 'hover'}
      renderRoot={(props) => <Link {...props} to={to} search={search} activeOptions={{ exact: true }} />}
    >
      {children}
    </Anchor>
  );
}

export function LinkButton({
  to,
  search,
  needs,
  ...button
}: LinkProps & ButtonProps & { readonly needs?: ApiRoute }): ReactNode {
  return (
    can(needs) && (
      <Button
        variant="default"
        {...button}
        renderRoot={(props) => <Link {...props} to={to} search={search} activeOptions={{ exact: true }} />}
      />
    )
  );
}

interface PlayerLinkProps {
  /** Null for a player who has been erased. */
  readonly id: number | null | undefined;
  readonly username?: string | null;
}

export function PlayerLink({ id, username }: PlayerLinkProps): ReactNode {
  if (!id) {
    return (
      <Text span inherit c="dimmed">
        Erased player
      </Text>
    );
  }
  return (
    <TextLink to={`/players/${id}`}>
      <bdi>{username ?? `Player ${id}`}</bdi>
    </TextLink>
  );
}

interface Tab {
  readonly to: string;
  readonly label: string;
  readonly needs?: ApiRoute;
}

/** Tabs that are screens, each with its own address. */
export function LinkTabs({
  label,
  tabs,
}: {
  readonly label: string;
  readonly tabs: readonly Tab[];
}): ReactNode {
  const isParent = (to: string): boolean => tabs.some((other) => other.to.startsWith(`${to}/`));
  return (
    <nav className="link-tabs" aria-label={label}>
      {tabs
        .filter(({ needs }) => can(needs))
        .map(({ to, label }) => (
          <Link
            key={to}
            to={to}
            resetScroll={false}
            activeOptions={{ exact: isParent(to), includeSearch: false }}
          >
            {label}
          </Link>
        ))}
    </nav>
  );
}
