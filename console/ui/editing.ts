import { IconPlus } from '@tabler/icons-react';
import { deepEqual } from '@tanstack/react-router';
import type { ButtonLook } from './buttons.tsx';
import { capitalised } from './capitalised.ts';
import { FieldError } from './field-errors.ts';

interface Wording extends ButtonLook {
  readonly title?: string;
  readonly submitLabel?: string;
  readonly done: string;
}

/** For a `FormButton` that edits the thing called `name`, or creates one if there is no name. */
export function createOrEdit(noun: string, name: string | undefined): Wording {
  if (name === undefined) {
    const done = `${capitalised(noun)} created`;
    return { label: `Create ${noun}`, icon: IconPlus, look: 'primary', done };
  }
  const about = `the ${noun} ${name}`;
  return {
    label: 'Edit',
    about,
    look: 'row',
    title: `Edit ${about}`,
    submitLabel: 'Save',
    done: 'Changes saved',
  };
}

/** For a PATCH, so that it does not undo what somebody else has done to the other fields. */
export function changesTo<Body extends object>(before: NoInfer<Partial<Body>>, after: Body): Partial<Body> {
  const changes: Partial<Body> = {};
  for (const field in after) {
    if (!deepEqual(after[field], before[field])) changes[field] = after[field];
  }
  return changes;
}

/** For a PUT, which would otherwise replace whatever has the key that was typed for something new. */
export function onlyNewUnless(existing: object | undefined): { 'If-None-Match'?: string } {
  return existing ? {} : { 'If-None-Match': '*' };
}

/** The API cannot check a key that is empty or `..`, because it would change the path that it is sent in. */
export function parseKey(text: string, field: string): string {
  if (/^\.{0,2}$/.test(text.trim()))
    throw new FieldError(field, 'Use 1 to 64 letters, digits, "_", "." or "-".');
  return text.trim();
}
