import { setTimeout as sleep } from 'node:timers/promises';

export async function waitUntilUp(child, url) {
  while (!(await fetch(url).catch(() => undefined))?.ok) {
    if ((child.exitCode ?? child.signalCode) !== null)
      throw new Error(`The server ended before ${url} answered`);
    await sleep(100);
  }
}
