import { execFile } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { QUICK_NODE } from './support/quick-node.ts';
import { temporaryFolder } from './support/temporary-folder.ts';

/** A code block whose first line is a comment that names its file. */
const FILE = /```\w+\n(?:\/\/|--) ([\w./-]+)\n([\s\S]*?)```/g;

function copyProject() {
  const project = temporaryFolder();
  for (const name of readdirSync('.').filter((name) => !/^(\.|node_modules$|dist$|cdk\.out$)/.test(name))) {
    cpSync(name, join(project, name), { recursive: true });
  }
  symlinkSync(resolve('node_modules'), join(project, 'node_modules'), 'junction');
  return project;
}

test('the examples of the guides to a new concept and a new module compile, and pass their tests', async () => {
  const project = copyProject();
  for (const [, path, code] of readFileSync('docs/new-concept.md', 'utf8').matchAll(FILE)) {
    mkdirSync(dirname(join(project, path)), { recursive: true });
    writeFileSync(join(project, path), code);
  }
  cpSync('docs/new-module', project, { recursive: true });
  function edit(path, imported, before, after) {
    const code = readFileSync(join(project, path), 'utf8');
    expect(code).toMatch(before);
    writeFileSync(join(project, path), imported + code.replace(before, after));
  }
  edit(
    'functions/platform/concepts.ts',
    "import { mottos } from './mottos/concept.ts';\n",
    '= [',
    '= [mottos,',
  );
  edit('functions/module-name.ts', '', "'domino'", "'domino' | 'darts'");
  edit(
    'functions/modules.ts',
    "import { darts } from './darts/module.ts';\n",
    /platform,\s+rpg,/,
    '$& darts,',
  );

  const node = (...args) =>
    promisify(execFile)(process.execPath, [...QUICK_NODE, ...args], {
      cwd: project,
      env: { ...process.env, NO_COLOR: '1' },
    }).then(
      ({ stdout }) => stdout,
      ({ stdout, stderr }) => Promise.reject(new Error(stdout + stderr)),
    );
  await node('--import', 'tsx', 'tools/codegen/generate-schema.ts');
  await node('--import', 'tsx', 'tools/codegen/generate-client.ts');
  await node('node_modules/typescript-native/bin/tsc');
  expect(readFileSync(join(project, 'client/api.generated.ts'), 'utf8')).toContain('type: "motto.changed"');

  const files = ['mottos.test', 'darts.test', 'concepts.test', 'events/catalogue', 'every-route'];
  const names = 'motto|darts|throws once|concept accounts|every operation|every declared event';
  const projects = ['unit', 'data-api', 'slow'].flatMap((name) => ['--project', name]);
  const report = await node('node_modules/vitest/vitest.mjs', 'run', ...projects, ...files, '-t', names);
  expect(report).toContain('5 passed (5)');
}, 400_000);
