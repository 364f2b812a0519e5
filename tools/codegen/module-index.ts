import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { glob } from 'tinyglobby';
import type { ModuleDescription } from '../../functions/shared/http/route.ts';

interface Export {
  readonly file: string;
  readonly name: string;
  readonly value: unknown;
}

/** The source of a module's `index.generated.ts`: its settings, its problems, and where each route is found. */
export async function moduleIndex(module: ModuleDescription, folder: string): Promise<string> {
  const settings = await findSettings(module, folder);
  const lists = await exportsOf(folder, '**/*routes.ts');
  const whole = lateImport('module.ts', module.name);
  const loaders = new Set<string>();
  const routes = Object.values(module.routes)
    .flat()
    .map((route) => {
      const list = lists.find(({ value }) => Array.isArray(value) && value.includes(route));
      // A route that is made from other concepts' declarations needs them all.
      const load = list?.name ?? 'wholeModule';
      const source = list ? lateImport(list.file, list.name) : `Object.values(${whole}.routes).flat()`;
      loaders.add(`const ${load} = async () => ${source};`);
      return `    { id: '${route.id}', path: '${route.path}', load: ${load} },`;
    });

  return [
    '// Generated from module.ts by `npm run client`. Do not edit.',
    "import type { ProblemTable } from '../shared/http/problem.ts';",
    ...settings.map(({ file, name }) => `import { ${name} } from './${file}';`),
    '',
    `export const declaredSettings = { ${settings.map(({ name }) => `...${name}`).join(', ')} };`,
    '',
    'const problems: ProblemTable = {',
    ...Object.entries(module.problems).map(([code, type]) => `  ${code}: ${JSON.stringify(type)},`),
    '};',
    '',
    ...loaders,
    '',
    `export const index = {\n  name: '${module.name}',\n  problems,\n  routes: [`,
    ...routes,
    '  ],',
    '};\n',
  ].join('\n');
}

/**
 * In a bundle, `require` puts off running a file and leaves its code in place. `import()` would cut the bundle into
 * over a hundred files, and reading the twenty that a route needs costs more than it saves.
 */
function lateImport(file: string, name: string): string {
  const required = `(require('./${file.replace(/\.ts$/, '')}') as typeof import('./${file}'))`;
  return `(process.env.GAMEON_BUNDLED ? ${required} : await import('./${file}')).${name}`;
}

async function findSettings({ settings = {} }: ModuleDescription, folder: string): Promise<Export[]> {
  const candidates = await exportsOf(folder, '**/settings.ts');
  const found = Object.entries(settings).map(([setting, schema]) => {
    const owner = candidates.find(({ value }) => Object(value)[setting] === schema);
    if (!owner) throw new Error(`Export the setting ${setting} from a settings.ts under ${folder}.`);
    return owner;
  });
  return [...new Set(found)];
}

async function exportsOf(folder: string, pattern: string): Promise<Export[]> {
  const found: Export[] = [];
  for (const file of (await glob(pattern, { cwd: folder })).sort()) {
    const exported: object = await import(pathToFileURL(join(folder, file)).href);
    found.push(...Object.entries(exported).map(([name, value]) => ({ file, name, value })));
  }
  return found;
}
