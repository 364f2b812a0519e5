import { Button, Group, Modal, type ModalProps, Stack, Text, TextInput } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { type ReactNode, useState } from 'react';
import { type ButtonLook, GuardedButton } from './buttons.tsx';
import { FieldError } from './field-errors.ts';
import { Form, type FormProps, type FormValues } from './form.tsx';
import type { Outcome } from './write.ts';

interface DialogProps {
  readonly title: string;
  readonly opened: boolean;
  readonly onClose: () => void;
  readonly size?: ModalProps['size'];
}

/** Its content exists only while it is open. A stray click beside it must not throw away what was typed. */
export function Dialog({
  title,
  children,
  ...modal
}: DialogProps & { readonly children: ReactNode }): ReactNode {
  return (
    <Modal.Root closeOnClickOutside={false} transitionProps={{ duration: 0 }} {...modal}>
      <Modal.Overlay />
      <Modal.Content>
        <Modal.Header role="none">
          <Modal.Title fw={600} miw={0}>
            {title}
          </Modal.Title>
          <Modal.CloseButton />
        </Modal.Header>
        <Modal.Body>{children}</Modal.Body>
      </Modal.Content>
    </Modal.Root>
  );
}

interface DialogFormProps<Values extends FormValues, Result>
  extends Omit<FormProps<Values, Result>, 'onCancel'> {
  /** Takes the form's place after it succeeds, as a secret that is shown once must. */
  readonly result?: (result: Result) => ReactNode;
}

export function FormDialog<Values extends FormValues, Result>({
  title,
  opened,
  onClose,
  size,
  ...form
}: DialogProps & DialogFormProps<Values, Result>): ReactNode {
  return (
    <Dialog title={title} opened={opened} onClose={onClose} size={size}>
      <FormThenResult {...form} onClose={onClose} />
    </Dialog>
  );
}

function FormThenResult<Values extends FormValues, Result>({
  result,
  onDone,
  onClose,
  ...form
}: DialogFormProps<Values, Result> & { onClose(): void }): ReactNode {
  const [shown, show] = useState<ReactNode>();
  if (shown) {
    return (
      <Stack>
        {shown}
        <Group justify="flex-end">
          <Button autoFocus onClick={({ detail }) => detail < 2 && onClose()}>
            Done
          </Button>
        </Group>
      </Stack>
    );
  }
  function finish(answer: Result): unknown {
    if (result) show(result(answer));
    else onClose();
    return onDone?.(answer);
  }
  return <Form {...form} onCancel={onClose} onDone={finish} />;
}

interface OpenerProps extends ButtonLook {
  /** The dialog's. Default: the button's label. */
  readonly title?: string;
  /** Default: the button's label. */
  readonly submitLabel?: string;
  readonly size?: ModalProps['size'];
}

/** A button that opens a form. A key that lacks what it `needs` sees neither. */
export function FormButton<Values extends FormValues, Result>({
  label,
  about,
  icon,
  look,
  needs,
  disabled,
  title = label,
  submitLabel = label,
  ...form
}: OpenerProps & Omit<DialogFormProps<Values, Result>, 'submitLabel'>): ReactNode {
  const [opened, { open, close }] = useDisclosure();
  return (
    <>
      <GuardedButton
        {...{ label, about, icon, look, needs, disabled }}
        isDestructive={form.isDestructive}
        onClick={open}
      />
      <FormDialog {...form} title={title} submitLabel={submitLabel} opened={opened} onClose={close} />
    </>
  );
}

interface ConfirmProps<Result> extends ButtonLook, Outcome<Result> {
  /** What is destroyed, by name: `the region Europe`. */
  readonly about: string;
  /** What follows from it. */
  readonly children: ReactNode;
  /** For what cannot be made again: a name that must be typed first. */
  readonly typeToConfirm?: string;
  readonly action: () => Promise<Result>;
}

/** Asks "Delete the region Europe?" before it acts. */
export function ConfirmButton<Result>({
  children,
  typeToConfirm,
  action,
  ...button
}: ConfirmProps<Result>): ReactNode {
  const plain = (text: string): string => text.trim().normalize().toLowerCase();
  async function submit({ typed }: { typed: string }): Promise<Result> {
    if (typeToConfirm && plain(typed) !== plain(typeToConfirm))
      throw new FieldError('typed', `This is not “${typeToConfirm}”.`);
    return action();
  }
  return (
    <FormButton
      {...button}
      isDestructive
      title={`${button.label} ${button.about}?`}
      initial={{ typed: '' }}
      submit={submit}
    >
      {(form) => (
        <>
          <Text component="div">{children}</Text>
          {typeToConfirm && (
            <TextInput
              label={`Type “${typeToConfirm}” to confirm`}
              autoComplete="off"
              data-autofocus
              {...form.getInputProps('typed')}
            />
          )}
        </>
      )}
    </FormButton>
  );
}
