import { notifications } from '@mantine/notifications';
import { type MouseEvent, useRef, useState } from 'react';
import { refresh } from '../app/api.ts';
import { messageOf } from './field-errors.ts';

export interface Outcome<Result> {
  /** Shown for a moment afterwards: `Region created`. */
  readonly done?: string | ((result: Result) => string);
  /** Runs before the screen is read again, so that it can leave the page of something that is now gone. */
  readonly onDone?: (result: Result) => unknown;
}

interface Write {
  readonly isBusy: boolean;
  run<Result>(
    write: () => Promise<Result>,
    outcome?: Outcome<Result>,
    onError?: (error: unknown) => void,
  ): Promise<void>;
}

export function notifyOfFailure(error: unknown): void {
  notifications.show({
    color: 'red',
    title: 'That did not work',
    message: messageOf(error),
    autoClose: 15_000,
  });
}

/** In place of earlier ones, which would pile up over the next dialog's buttons. */
function notifyOfSuccess(message: string): void {
  notifications.clean();
  notifications.show({ color: 'teal', message });
}

/** Runs one write at a time, and then refreshes what is on screen. */
export function useWrite(): Write {
  // State alone would let through a second click that comes before the next render.
  const isRunning = useRef(false);
  const [isBusy, setBusy] = useState(false);
  return {
    isBusy,
    async run(write, { done, onDone } = {}, onError = notifyOfFailure) {
      if (isRunning.current) return;
      isRunning.current = true;
      setBusy(true);
      try {
        const result = await write();
        if (done) notifyOfSuccess(typeof done === 'string' ? done : done(result));
        await onDone?.(result);
        await refresh();
      } catch (error) {
        onError(error);
      } finally {
        isRunning.current = false;
        setBusy(false);
      }
    },
  };
}

/** For `onClickCapture`. A quick server has answered the first click of a double click before the second comes. */
export function ignoreSecondClick(event: MouseEvent): void {
  if (event.detail < 2) return;
  event.preventDefault();
  event.stopPropagation();
}
