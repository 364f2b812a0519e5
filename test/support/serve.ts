import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { onTestFinished } from 'vitest';
import { QUICK_NODE } from './quick-node.ts';

/** This process's environment, with these settings of GameOn and none that the developer has set. */
export function onlySettings(settings) {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(GAMEON_|DATABASE_URL$|HOST$)/.test(name),
  );
  return { ...Object.fromEntries(inherited), ...settings };
}

/** Runs `gameon serve` as its own process, on a free port. Resolves once it has greeted, or else has ended. */
export async function spawnServer(environment, checkout = '.') {
  const child = spawn(process.execPath, [...QUICK_NODE, 'bin/gameon.js', 'serve'], {
    cwd: checkout,
    env: onlySettings({ PORT: '0', ...environment }),
  });
  const ended = once(child, 'close').then(([code]) => code);
  const stop = (signal = 'SIGTERM') => {
    child.kill(signal);
    return ended;
  };
  onTestFinished(() => stop('SIGKILL'));

  let output = '';
  const greeted = new Promise((resolve) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (chunk) => {
        output += chunk;
        if (output.includes('Ctrl+C')) resolve();
      });
    }
  });
  await Promise.race([greeted, ended]);
  return {
    url: /running at (\S+)/.exec(output)?.[1],
    adminKey: /gok_\S+/.exec(output)?.[0],
    output: () => output,
    ended,
    stop,
  };
}
