import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { platform } from '../../../../functions/platform/module.ts';
import { readSchemaFiles } from '../../../../schema/files.ts';

const { routines } = readSchemaFiles();

/** The routine files that call `platform.store_event`, as `platform.announce` does, or a routine that does. */
function announcingFiles() {
  const names = new Set(['platform.store_event']);
  const files = new Set();
  for (const name of names) {
    for (const file of routines.filter(({ sql }) => sql.includes(`${name}(`))) {
      files.add(file);
      for (const [, defined] of file.sql.matchAll(/replace function ([\w.]+)\(/g)) names.add(defined);
    }
  }
  return [...files];
}

test('the routines announce every declared event, and no other', () => {
  const literals = announcingFiles().flatMap(({ sql }) =>
    [...sql.matchAll(/'((?!platform\.|gameon\.)[a-z]+\.[a-z_]+)'/g)].map(([, type]) => type),
  );
  expect([...new Set(literals)].sort()).toEqual(platform.events.map(({ type }) => type).sort());
});

// The trigger would fire when the statement ends, after its result has collected the events.
// If a statement wrote to the table itself, the trigger would fire after its announcements had been collected.
test('a write whose trigger announces is made only by routines', () => {
  const camelCase = (name) => name.replace(/_(\w)/g, (_, letter) => letter.toUpperCase());
  const announcing = announcingFiles()
    .flatMap(({ sql }) => [...sql.matchAll(/replace trigger \w+([^;]*?) on (platform\.\w+)/g)])
    .flatMap(([, when, table]) =>
      when.match(/\b(insert|update|delete)\b/g).map((write) => `${write} ${camelCase(table)}`),
    );
  const built = readdirSync('functions', { recursive: true })
    .filter((file) => file.endsWith('.ts'))
    .map((file) => readFileSync(join('functions', file), 'utf8'))
    .flatMap((code) => [...code.matchAll(/(insert|update|delete)(?:Into|Table|From)\('([\w.]+)/g)])
    .map(([, write, table]) => `${write} ${table}`);
  expect(announcing).toContain('insert platform.playerBadges');
  expect(built).toContain('insert platform.regions');
  expect(built.filter((write) => announcing.includes(write))).toEqual([]);
});
