// Fills dist/ with what a package holds: the same tree in JavaScript, so that relative paths still hold.
import { copyFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { bundleConsole } from '../../functions/docs/web-console/bundle.ts';
import { writeConsoleFiles } from '../../functions/docs/web-console/files.ts';
import { MODULES } from '../../functions/modules.ts';
import { FONT_FILES, located } from '../../functions/rpg/map/files.ts';
import { createOpenApiDocument } from '../../functions/shared/openapi/document.ts';
import manifest from '../../package.json' with { type: 'json' };
import { compile, declareTypes } from './compile.ts';
import { propsDeclaration } from './props-declaration.ts';

/** Emulation, the files with which client/ is packed alone, and the examples' type check. */
const CHECKOUT_ONLY = /^infra\/emulation\/|^client\/(dist\/|node_modules\/|[^/]+\.json$)|^examples\/tsconfig/;

process.chdir(fileURLToPath(new URL('../..', import.meta.url)));
rmSync('dist', { recursive: true, force: true });

const sources = ['cli', 'client', 'examples', 'functions', 'infra', 'schema', 'server'].flatMap((folder) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' }).map(
    (path) => `${folder}/${path.replaceAll(sep, '/')}`,
  ),
);
await compile(sources.filter((file) => /\.(ts|json|sql|html|css)$/.test(file) && !CHECKOUT_ONLY.test(file)));
for (const [name, path] of located(FONT_FILES)) copyFileSync(path, `dist/functions/rpg/map/${name}`);
writeConsoleFiles('dist/console', bundleConsole());
declareTypes(['infra/index.ts', 'client/index.ts'], { 'infra/aws/props.ts': propsDeclaration() });

writeFileSync('dist/openapi.json', JSON.stringify(createOpenApiDocument(MODULES)));
// Where `functions/shared/version.ts` looks, once it is in dist/.
writeFileSync('dist/package.json', JSON.stringify({ type: manifest.type, version: manifest.version }));
