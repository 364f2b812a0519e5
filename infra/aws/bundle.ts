import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import { SWAGGER_ASSETS } from '../../functions/docs/app.ts';
import { bundleConsole } from '../../functions/docs/web-console/bundle.ts';
import { writeConsoleFiles } from '../../functions/docs/web-console/files.ts';
import { MODULES } from '../../functions/modules.ts';
import { located, MAP_FILES } from '../../functions/rpg/map/files.ts';
import { createOpenApiDocument } from '../../functions/shared/openapi/document.ts';
import { readSchemaFiles } from '../../schema/files.ts';

const PACKAGE_ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** Writes the files that a function reads from beside its code. */
const COMPANIONS: Readonly<Record<string, (folder: string) => void>> = {
  docs(folder) {
    writeConsoleFiles(join(folder, 'console'), bundleConsole());
    writeFileSync(join(folder, 'openapi.json'), JSON.stringify(createOpenApiDocument(MODULES)));
    for (const file of Object.keys(SWAGGER_ASSETS)) {
      copyFileSync(createRequire(import.meta.url).resolve(`swagger-ui-dist/${file}`), join(folder, file));
    }
  },
  migrate: writeSchemaFiles,
  'migrate-with-demo': writeSchemaFiles,
  rpg: copyMapFiles,
  'discord-worker': copyMapFiles,
};

function copyMapFiles(folder: string): void {
  for (const [name, path] of located(MAP_FILES)) copyFileSync(path, join(folder, name));
}

function writeSchemaFiles(folder: string): void {
  const { migrations, routines, backfills = [] } = readSchemaFiles();
  for (const { name, sql } of [...migrations, ...routines, ...backfills]) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), sql);
  }
}

export function sourceFolder(name: string): string {
  return join(PACKAGE_ROOT, 'functions', name === 'migrate-with-demo' ? 'demo' : name);
}

/** Fills `folder` with all that `functions/<name>` needs, the AWS SDK that we tested included. */
export function bundleFunction(name: string, folder: string): void {
  bundleCode(join(sourceFolder(name), 'handler'), folder);
  COMPANIONS[name]?.(folder);
}

export function bundleCode(entryPoint: string, folder: string): void {
  buildSync({
    absWorkingDir: PACKAGE_ROOT,
    entryPoints: [entryPoint],
    outdir: folder,
    entryNames: 'index',
    outExtension: { '.js': '.mjs' },
    // What is imported on demand, by us or by the SDK, is not even parsed at the start.
    splitting: true,
    // A module's index.generated.ts then keeps its routes in the main file, and runs them on first use.
    define: { 'process.env.GAMEON_BUNDLED': 'true' },
    bundle: true,
    minify: true,
    // For stack traces.
    keepNames: true,
    platform: 'node',
    format: 'esm',
    // The oldest Node that runs the tests, which load these very bundles.
    target: 'node20',
    // The SDK's ES modules shed their unused commands.
    mainFields: ['module', 'main'],
    // The YAML parser loads Node's own modules with `require`, which an ES module lacks.
    banner: {
      js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
    },
    // The tsconfig.json of a project that installed us has no say.
    tsconfigRaw: {},
  });
}
