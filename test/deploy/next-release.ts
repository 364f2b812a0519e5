import { cpSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PROJECT_ROOT } from '../../infra/emulation/loopback-cdk.ts';

/** A copy of the project with one more migration, which adds `next_release` to a table that has rows. */
export function copyAsNextRelease(project) {
  for (const name of [
    'client',
    'console',
    'functions',
    'infra',
    'schema',
    'cdk.json',
    'package.json',
    'tsconfig.json',
  ]) {
    cpSync(join(PROJECT_ROOT, name), join(project, name), { recursive: true });
  }
  symlinkSync(join(PROJECT_ROOT, 'node_modules'), join(project, 'node_modules'), 'junction');
  const migrations = join(project, 'schema/migrations');
  const number = String(readdirSync(migrations).length + 1).padStart(4, '0');
  writeFileSync(
    join(migrations, `${number}-next-release.sql`),
    'alter table platform.games add column next_release boolean not null default true;\n',
  );
  return project;
}
