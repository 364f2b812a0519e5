import { Button } from '@mantine/core';
import type { Icon } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { type ApiRoute, can } from '../app/session.ts';
import { ignoreSecondClick, type Outcome, useWrite } from './write.ts';

export interface ButtonLook {
  /** A verb. */
  readonly label: string;
  /** Ends the label for a screen reader, where each row has the same button: `the region Europe`. */
  readonly about?: string;
  readonly icon?: Icon;
  /** `primary` for a screen's main action, and `row` in a table. */
  readonly look?: 'primary' | 'plain' | 'row';
  /** The button is shown only to a key that may call this route. */
  readonly needs?: ApiRoute;
  readonly disabled?: boolean;
}

const LOOKS = {
  primary: { variant: 'filled' },
  plain: { variant: 'default' },
  row: { variant: 'subtle', size: 'compact-sm', fw: 500 },
};

interface Props extends ButtonLook {
  readonly isDestructive?: boolean;
  readonly isBusy?: boolean;
  readonly onClick: () => void;
}

export function GuardedButton({
  label,
  about,
  icon: Icon,
  look = 'plain',
  needs,
  disabled,
  isDestructive,
  isBusy,
  onClick,
}: Props): ReactNode {
  if (!can(needs)) return null;
  return (
    <Button
      {...LOOKS[look]}
      color={isDestructive ? 'red' : undefined}
      c={isDestructive && look !== 'primary' && !disabled ? 'var(--mantine-color-error)' : undefined}
      aria-label={about && `${label} ${about}`}
      leftSection={Icon && <Icon size={16} aria-hidden />}
      disabled={disabled}
      loading={isBusy}
      onClickCapture={ignoreSecondClick}
      onClick={onClick}
    >
      {label}
    </Button>
  );
}

/** Acts at once, with no dialog. A failure is shown as a notification. */
export function ActionButton<Result>({
  action,
  done,
  onDone,
  ...look
}: ButtonLook & Outcome<Result> & { readonly action: () => Promise<Result> }): ReactNode {
  const { run, isBusy } = useWrite();
  return <GuardedButton {...look} isBusy={isBusy} onClick={() => run(action, { done, onDone })} />;
}
