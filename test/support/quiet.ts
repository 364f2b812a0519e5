import { vi } from 'vitest';

let turn = 0;

/**
 * Does `work` 10 seconds or more away from any earlier request, so that every instance's credential facts are old.
 * The clock then goes back, or the file's access tokens would soon expire.
 */
export async function quietly(work) {
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 10_000 * (1 + (turn++ % 6)) });
  try {
    return await work();
  } finally {
    vi.useRealTimers();
  }
}
