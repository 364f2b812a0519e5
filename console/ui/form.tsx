import { Alert, Button, Group, Stack } from '@mantine/core';
import { type UseFormReturnType, useForm } from '@mantine/form';
import { type ReactNode, type SubmitEvent, useState } from 'react';
import { type ApiRoute, can } from '../app/session.ts';
import { type ErrorFields, FieldError, placeErrors } from './field-errors.ts';
import { ignoreSecondClick, notifyOfFailure, type Outcome, useWrite } from './write.ts';

export type FormValues = Record<string, unknown>;

export interface FormProps<Values extends FormValues, Result> extends Outcome<Result> {
  /** Name each field as the API does, so that its errors find it. */
  readonly initial: Values;
  readonly submit: (values: Values) => Promise<Result>;
  readonly submitLabel: string;
  /** A key that may not call this route sees the form, and cannot change it. */
  readonly needs?: ApiRoute;
  readonly errorFields?: ErrorFields;
  readonly isDestructive?: boolean;
  readonly onCancel?: () => void;
  /** Spread `form.getInputProps('name')` on each input. */
  readonly children: (form: UseFormReturnType<Values>) => ReactNode;
}

/** Shows the API's errors beside their fields and the rest on top, and keeps what was typed. */
export function Form<Values extends FormValues, Result>(props: FormProps<Values, Result>): ReactNode {
  const { initial, submit, submitLabel, needs, errorFields, isDestructive, onCancel, children } = props;
  const form = useForm<Values>({ initialValues: initial });
  const [others, setOthers] = useState<readonly string[]>([]);
  const { run, isBusy } = useWrite();

  function onSubmit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    // React would pass it from a dialog to a form around the dialog's button.
    event.stopPropagation();
    const element = event.currentTarget;
    function show(error: unknown): void {
      // Its dialog was closed while the answer was awaited.
      if (!element.isConnected) notifyOfFailure(error);
      const inputs = [...element.querySelectorAll<HTMLElement>('[data-path]')];
      const { byField, others } = placeErrors(
        error,
        inputs.flatMap(({ dataset }) => dataset.path ?? []),
        errorFields,
      );
      form.setErrors(byField);
      setOthers(others);
      const first = inputs.find(({ dataset }) => byField[dataset.path ?? '']);
      first?.focus({ preventScroll: true });
      // In the middle, where a dialog's title does not cover it.
      (first ?? element).scrollIntoView({ block: first ? 'center' : 'start' });
    }
    form.clearErrors();
    setOthers([]);
    // A browser gives half a date as empty, which would be saved as no date at all.
    const halfTyped = [...element.querySelectorAll('input')].find(({ validity }) => validity.badInput);
    if (halfTyped) show(new FieldError(halfTyped.dataset.path ?? '', 'This is not complete.'));
    else run(() => submit(form.getValues()), props, show);
  }

  return (
    <form noValidate onSubmit={onSubmit} style={{ scrollMarginTop: '5rem' }}>
      <Stack
        renderRoot={(stack) => <fieldset {...stack} disabled={!can(needs)} />}
        m={0}
        p={0}
        bd={0}
        miw={0}
      >
        {others.length > 0 && (
          <Alert color="red" style={{ whiteSpace: 'pre-line' }}>
            {others.join('\n')}
          </Alert>
        )}
        {children(form)}
        {can(needs) && (
          <Group className="form-buttons" gap="xs" justify="flex-end">
            {onCancel && (
              <Button variant="default" onClick={onCancel} onClickCapture={ignoreSecondClick}>
                Cancel
              </Button>
            )}
            <Button
              type="submit"
              color={isDestructive ? 'red' : undefined}
              loading={isBusy}
              onClickCapture={ignoreSecondClick}
            >
              {submitLabel}
            </Button>
          </Group>
        )}
      </Stack>
    </form>
  );
}
